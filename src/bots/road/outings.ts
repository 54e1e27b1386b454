import { ROAD_IDS, type DepthId, type RoadId } from '../../data/ids';
import { depthsView, flowView, missionView, roadsView, type Command, type Session } from '../../game';
import { best } from '../best';
import type { Aims } from '../estate/aims';
import type { Style } from '../style';
import { sizeUp } from './below';
import { chooseContract } from './contracts';
import type { Caution, Memory } from './memory';

/** It tries the rift when it is at most this far below its level. */
const DEPTH_MARGIN = 2;
/** Strength grows in step with the level plus about this. */
const HEAD_START = 4;

/** The depth that the story wants next, once it is open. */
function depthWanted(session: Session, aims: Aims): DepthId | undefined {
  const { depth, open, beaten, floor, level } = session.look(depthsView).at(-1)!;
  const ready = open && !beaten && session.view().level >= level - DEPTH_MARGIN;
  return ready && (aims.tallies.depthsCleared ?? 0) > floor ? depth : undefined;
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

/** A wraith if there is one, a descent or a chapter's own run if the story wants it, or else the best contract on the best road. */
export function chooseOuting(session: Session, style: Style, aims: Aims, memory: Memory): Command {
  const { caution } = memory;
  const { remedy } = session.look(flowView);
  if (remedy.kind === 'wraith' && !remedy.choice!.refusal && !style.idles) return remedy.choice!.command;
  const depth = depthWanted(session, aims);
  if (depth) {
    sizeUp(session, style, memory, depth);
    return { type: 'descend', depth };
  }
  const mission = session.look(missionView);
  return chooseContract(
    session,
    style,
    mission ? { road: mission.road, tier: 0 } : bestRoad(session, aims, caution),
    memory,
  );
}
