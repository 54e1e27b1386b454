import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PURSES } from '../../data/effects';
import { t } from '../../data/text';
import { landingGainsView, landView, type Foreseen, type LandingView } from '../../game';
import { Icon } from '../art';
import { Phrases, say, session, useView } from '../kit';
import { CountGains } from './CountLines';
import { ChoiceCard, TileSeal } from './parts';
import { hazardsOf, THE_WARDEN, tileWords } from './words';

const NUMERALS = '零一二三四五六七八九十';
const NUDGES = {
  back: [t('退一步', 'One short'), t('退两步', 'Two short')],
  on: [t('进一步', 'One long'), t('进两步', 'Two long')],
};

function heading({ nudge, tiles }: LandingView): string {
  if (nudge !== 0) return say(NUDGES[nudge < 0 ? 'back' : 'on'][Math.abs(nudge) - 1]);
  return say(t('行{n}步', 'Walk {n}'), {
    n: t(tiles === 2 ? '两' : (NUMERALS[tiles] ?? String(tiles)), String(tiles)),
  });
}

function Outlook({ landing, gains }: { landing: LandingView; gains?: Foreseen | null }): JSX.Element {
  const { tile, arrives, stamina } = landing;
  const end = tile?.route === 'descent' ? THE_WARDEN : t('抵达', 'Journey’s end');
  const [what, expect] = arrives ? [say(end), ''] : tileWords(tile);
  const hazards = hazardsOf(tile);
  const isWordy = Boolean(tile?.work) || (tile?.kind === 'plain' && !tile.broken && !tile.waiter);
  return (
    <>
      <span class="landing-what">
        <b>{what} </b>
        {stamina > 0 && (
          <span class="bad chip">
            <Icon id="stamina" size={16} />
            <span class="sr-only">{say(PURSES.stamina)} </span>−{stamina}{' '}
          </span>
        )}
      </span>
      {!(tile?.mark && tile.kind === 'plain' && !tile.waiter) && (
        <span class={isWordy ? 'sr-only' : 'muted landing-expect'}>{expect} </span>
      )}
      {hazards.length > 0 && <Phrases phrases={hazards} />}
      {gains && <CountGains base={gains.base} mult={gains.mult / 100} />}
    </>
  );
}

export function Land(): JSX.Element | null {
  const view = useView(landView);
  // This rehearses each landing, so it is read only when they change.
  const gains = useMemo(() => session.peek()?.look(landingGainsView), [view]);
  if (!view) return null;
  return (
    <div class="dock-cards dock-trio landings" data-guide="land">
      {view.landings.map((landing, index) => (
        <ChoiceCard
          key={landing.nudge}
          choice={landing.land}
          primary={landing.nudge === 0}
          hotkey={String(index + 1)}
          heading={heading(landing)}
          picture={<TileSeal tile={landing.tile} size={28} />}
        >
          {!landing.land.refusal && <Outlook landing={landing} gains={gains?.[index]} />}
          {landing.nudge === 0 && view.again && !landing.arrives && (
            <span class="good">{say(t('可以再掷', 'Then roll again'))}</span>
          )}
        </ChoiceCard>
      ))}
    </div>
  );
}
