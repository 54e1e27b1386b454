import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { t } from '../../data/text';
import { landView, type LandingView } from '../../game';
import { say, useView } from '../kit';
import { ChoiceCard, TileSeal } from './parts';
import { tileWords } from './words';

const NUMERALS = '零一二三四五六七八九十';

function heading({ nudge, tiles }: LandingView): string {
  if (nudge !== 0) return say(nudge < 0 ? t('退一步', 'One short') : t('进一步', 'One long'));
  return say(t('行{n}步', 'Walk {n}'), {
    n: t(tiles === 2 ? '两' : (NUMERALS[tiles] ?? String(tiles)), String(tiles)),
  });
}

export function Land(): JSX.Element | null {
  const view = useView(landView);
  if (!view) return null;
  return (
    <div class="dock-cards dock-trio" data-guide="land">
      {view.landings.map((landing, index) => {
        const { nudge, tile, arrives, stamina, land } = landing;
        const [what, expect] = arrives ? [say(t('抵达', 'Journey’s end')), ''] : tileWords(tile);
        return (
          <ChoiceCard
            key={nudge}
            choice={land}
            primary={nudge === 0}
            hotkey={String(index + 1)}
            heading={heading(landing)}
            picture={<TileSeal tile={tile} />}
          >
            {!land.refusal && (
              <>
                <span>
                  <b>{what} </b>
                </span>
                <span class="muted">{expect} </span>
                {stamina > 0 && (
                  <span class="bad">
                    {say(PURSES.stamina)} −{stamina}
                  </span>
                )}
                {nudge === 0 && view.again && (
                  <span class="good">{say(t('六点，可以再掷', 'A six: roll again'))}</span>
                )}
              </>
            )}
          </ChoiceCard>
        );
      })}
    </div>
  );
}
