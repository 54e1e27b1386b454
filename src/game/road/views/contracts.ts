import { DEPTH_IDS, ROAD_IDS, type DepthId, type RoadId } from '../../../data/ids';
import { TIER_NAMES } from '../../../data/road/routes';
import { lifeOf } from '../../../ecs/road/souls';
import type { World } from '../../../ecs/world';
import { routeWorth, soulFee } from '../../../rules/fees';
import { meets, progress, type Progress } from '../../../systems/needs';
import { depthNeeds, roadNeeds } from '../../../systems/road/departure';
import { parOf } from '../../../systems/road/situation';
import { tally } from '../../../systems/ruler/tallies';
import { statOf } from '../../../systems/stats';
import { ghostLevelOn } from '../../../systems/travel/conditions';
import { choice, type Choice } from '../../choice';
import { soulView, type SoulView } from './souls';

export interface ContractView {
  id: number;
  souls: (SoulView & { fee: number })[];
  /** If every soul arrives on par. */
  fee: number;
  accept: Choice;
}

/** The board of contracts, priced for one road and tier. */
export function contractsView(world: World, route: RoadId = 'yellowSprings', tier = 0): ContractView[] {
  const rate = routeWorth(route, tier) * statOf(world, 'handFee');
  return world.road.contracts.map(({ id, souls: all }) => {
    const souls = all.slice(0, statOf(world, 'cargo')).map((soul) => ({
      ...soulView(world, soul),
      fee: soulFee(soul.grade, lifeOf(world, soul).trait, rate, 0),
    }));
    return {
      id,
      souls,
      fee: souls.reduce((sum, soul) => sum + soul.fee, 0),
      accept: choice(world, { type: 'accept', contract: id, route, tier }),
    };
  });
}

export interface RoadView {
  road: RoadId;
  open: boolean;
  needs: Progress[];
  runs: number;
  par: number;
  tiers: { tier: number; open: boolean; needs: Progress[]; worth: number; ghostLevel: number }[];
}

export function roadsView(world: World): RoadView[] {
  const access = (road: RoadId, tier: number): { open: boolean; needs: Progress[] } => ({
    open: meets(world, roadNeeds(road, tier)),
    needs: roadNeeds(road, tier).map((need) => progress(world, need)),
  });
  return ROAD_IDS.map((road) => ({
    road,
    ...access(road, 0),
    runs: tally(world, `${road}Runs`),
    par: parOf(world, road),
    tiers: TIER_NAMES.map((_, tier) => ({
      tier,
      ...access(road, tier),
      worth: routeWorth(road, tier),
      ghostLevel: ghostLevelOn(world, road, tier),
    })),
  }));
}

export interface DepthView {
  depth: DepthId;
  /** The rift is floor 0. */
  floor: number;
  open: boolean;
  beaten: boolean;
  needs: Progress[];
  descend: Choice;
}

/** The depths that are beaten, and the next one. */
export function depthsView(world: World): DepthView[] {
  const cleared = tally(world, 'depthsCleared');
  return DEPTH_IDS.slice(0, cleared + 1).map((depth, floor) => ({
    depth,
    floor,
    open: meets(world, depthNeeds(depth)),
    beaten: floor < cleared,
    needs: depthNeeds(depth).map((need) => progress(world, need)),
    descend: choice(world, { type: 'descend', depth }),
  }));
}
