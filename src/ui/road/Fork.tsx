import type { JSX } from 'preact';
import type { SealColour } from '../../data/ids';
import { LIT_LANE } from '../../data/pieces/numbers';
import { LANES, ROUTES } from '../../data/road/routes';
import { t, type Text } from '../../data/text';
import { forkView } from '../../game';
import { Phrases, say, useView } from '../kit';
import { ChoiceCard, isUsual, TileSeal, type PhaseProps } from './parts';
import { hazardsOf, isLane, tileName, wayName } from './words';

const LIT: Record<SealColour, Text> = {
  red: t('朱灯：朱色 ×{n}', 'Cinnabar pieces ×{n}'),
  teal: t('青灯：青色 ×{n}', 'Jade pieces ×{n}'),
  gold: t('金灯：金色 ×{n}', 'Gold pieces ×{n}'),
};

export function Fork({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(forkView);
  if (!view) return null;
  return (
    <div class="dock-cards dock-ways" data-guide="fork">
      {view.ways.map(({ way, tiles, landing, lit, take }, index) => (
        <ChoiceCard
          key={way}
          choice={take}
          primary={isUsual(take, usual)}
          hotkey={String(index + 1)}
          class={`way way-${way}`}
          heading={wayName(way)}
        >
          <span class="way-prize">
            {isLane(way)
              ? say(t('战利品 ×{n}', 'Loot ×{n}'), { n: LANES[way].loot })
              : say(t('酬金 ×{n}', 'Fees ×{n}'), { n: ROUTES[way].worth })}
          </span>
          {lit && <span class={`way-light way-light-${lit}`}>{say(LIT[lit], { n: LIT_LANE })}</span>}
          <span class="way-tiles">
            {tiles.map((tile) => (
              <span key={tile.place} class={tile.place === landing?.place ? 'way-landing' : ''}>
                <TileSeal tile={tile} size={24} />
                <span class="sr-only">{tileName(tile)}, </span>
              </span>
            ))}
          </span>
          <span class="sr-only">
            {say(t('将落在：{tile}。', 'You would land on: {tile}.'), { tile: tileName(landing) })}
          </span>
          {hazardsOf(landing).length > 0 && <Phrases phrases={hazardsOf(landing)} />}
          <span class="muted">{say(isLane(way) ? LANES[way].catch : ROUTES[way].about)}</span>
        </ChoiceCard>
      ))}
    </div>
  );
}
