import { DEPTH_IDS, ROAD_IDS, type DepthId, type RoadId } from '../../../data/ids';
import { BOND_IDS, type BondId } from '../../../data/road/company';
import { TIER_NAMES } from '../../../data/road/routes';
import type { Text } from '../../../data/text';
import { lifeOf } from '../../../ecs/road/souls';
import type { Passenger } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import { acquaintancesIn, hasBond } from '../../../rules/company';
import { routeWorth, sumOf } from '../../../rules/fees';
import { meets, progress, type Progress } from '../../../systems/needs';
import { candidatesOf, companyOf, contractNumbered } from '../../../systems/road/contracts';
import { depthNeeds, roadNeeds } from '../../../systems/road/departure';
import { feesOf } from '../../../systems/road/fees';
import { parOf } from '../../../systems/road/situation';
import { tally } from '../../../systems/ruler/tallies';
import { ghostLevelOn, levelBelow } from '../../../systems/travel/conditions';
import { floorAt, hoardOf } from '../../../systems/ventures/plans';
import { choice, type Choice } from '../../choice';
import { charmView, type CharmView } from '../../pieces/views/charms';
import { ventureCard, type VentureCard } from '../../ventures/views/cards';
import { soulView, type SoulView } from './souls';

export interface ContractView {
  id: number;
  clause: (CharmView & { fee: number; hard: boolean }) | null;
  /** Everyone who could go, as `accept` numbers them, each with the fee that it would pay alone. */
  candidates: (SoulView & { fee: number; picked: boolean; knows: number | null })[];
  seats: number;
  /** Those who go, with their fees in this company. */
  souls: (SoulView & { fee: number })[];
  bonds: BondId[];
  ties: Text[];
  /** If every soul arrives on par, and before the count. */
  fee: number;
  accept: Choice;
}

/** One contract, priced for a road and tier, with those picked or else its first souls. Null once it has left the board. */
export function contractView(
  world: World,
  id: number,
  route: RoadId = 'yellowSprings',
  tier = 0,
  picked?: number[],
): ContractView | null {
  const contract = contractNumbered(world, id);
  if (!contract) return null;
  const tariff = { route, tier, clause: contract.clause, spare: 0 };
  const [candidates, going] = [candidatesOf(world, contract), companyOf(world, contract, picked)];
  const [fees, company] = [feesOf(world, going, tariff), going.map((soul) => lifeOf(world, soul))];
  const clause = world.content.clauseById.get(contract.clause ?? '');
  function knownTo(soul: Passenger): number | null {
    const index = candidates.findIndex(
      (other) => other !== soul && acquaintancesIn([lifeOf(world, soul), lifeOf(world, other)]).length > 0,
    );
    return index < 0 ? null : index;
  }
  return {
    id,
    clause: clause ? { ...charmView(world, clause.id), fee: clause.fee, hard: clause.hard ?? false } : null,
    candidates: candidates.map((soul) => ({
      ...soulView(world, soul),
      fee: feesOf(world, [soul], tariff)[0],
      picked: going.includes(soul),
      knows: knownTo(soul),
    })),
    seats: companyOf(world, contract).length,
    souls: going.map((soul, seat) => ({ ...soulView(world, soul), fee: fees[seat] })),
    bonds: BOND_IDS.filter((bond) => hasBond(company, bond)),
    ties: acquaintancesIn(company).map(({ tie }) => tie),
    fee: sumOf(fees),
    accept: choice(world, { type: 'accept', contract: id, route, tier, ...(picked && { souls: picked }) }),
  };
}

export function contractsView(world: World, route?: RoadId, tier?: number): ContractView[] {
  return world.road.contracts.map(({ id }) => contractView(world, id, route, tier)!);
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
  venture: VentureCard;
  warden: string;
  level: number;
  /** What beating it adds to the haul. */
  hoard: number;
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
    venture: ventureCard(world, floorAt(world, depth)),
    warden: floorAt(world, depth).warden,
    level: levelBelow(world, depth),
    hoard: floor > 0 ? hoardOf(world, 0) : 0,
  }));
}
