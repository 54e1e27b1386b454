import { ROAD_IDS, type RoadId } from '../../data/ids';
import { DEPTHS } from '../../data/story/depths';
import { depthsView, flowView, roadsView, type Command, type Session } from '../../game';
import { best } from '../best';
import type { Aims } from '../estate/aims';
import type { Style } from '../style';
import { chooseContract } from './contracts';
import type { Caution, Memory } from './memory';

/** It tries a depth when it is at most this far below that depth's level. */
const DEPTH_MARGIN = 2;
/** Strength grows in step with the level plus about this. */
const HEAD_START = 4;

function descent(session: Session, aims: Aims, caution: Caution): Command | undefined {
  const next = session.look(depthsView).at(-1)!;
  const { level } = session.view();
  const ready = level >= Math.max(DEPTHS[next.depth].level - DEPTH_MARGIN, caution.descendFrom);
  return next.open && !next.beaten && ready && (aims.tallies.depthsCleared ?? 0) > next.floor
    ? next.descend.command
    : undefined;
}

export interface Outing {
  road: RoadId;
  tier: number;
}

export function bestRoad(session: Session, aims: Aims, caution: Caution): Outing {
  const roads = session.look(roadsView).filter(({ open }) => open);
  const wanted = ROAD_IDS.find(
    (road) => aims.tallies[`${road}Runs`] && roads.some((each) => each.road === road),
  );
  if (wanted) return { road: wanted, tier: 0 };
  const most = (session.view().level + HEAD_START) * caution.daring - HEAD_START;
  const options = roads.flatMap(({ road, par, tiers }) =>
    tiers
      .filter(({ open, ghostLevel }) => open && ghostLevel <= most)
      .map((tier) => ({ road, par, ...tier })),
  );
  const { road, tier } = best(options, ({ worth, par }) => worth / par);
  return { road, tier };
}

/** A wraith if there is one, a descent if the story wants it, or else the best contract on the best road. */
export function chooseOuting(session: Session, style: Style, aims: Aims, memory: Memory): Command {
  const { caution } = memory;
  const { remedy } = session.look(flowView);
  if (remedy.kind === 'wraith' && !remedy.choice!.refusal && !style.idles) return remedy.choice!.command;
  const down = descent(session, aims, caution);
  if (down) return down;
  return chooseContract(session, style, bestRoad(session, aims, caution), memory);
}
