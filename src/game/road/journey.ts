import { z } from 'zod';
import { amount } from '../../data/content/language';
import { DEPTH_IDS, ROAD_IDS, type DepthId } from '../../data/ids';
import { TIER_NAMES, TIERS } from '../../data/road/routes';
import { CLERK_ORDERS, JUDGEMENT } from '../../data/road/souls';
import { STAIRS_IDS, type StairsId } from '../../data/ventures/descent';
import { lifeOf } from '../../ecs/road/souls';
import type { Contract } from '../../ecs/road/state';
import type { World } from '../../ecs/world';
import { companyOf, contractNumbered } from '../../systems/road/contracts';
import { acceptContract, depthNeeds, roadNeeds, undertake } from '../../systems/road/departure';
import { closeRun } from '../../systems/road/ending';
import { isAwaited } from '../../systems/road/judgement';
import { phaseOf, runOf } from '../../systems/road/situation';
import { descend as goDown } from '../../systems/ventures/descents';
import { depthBelow, missionDue, nextDepth, stairsOpen } from '../../systems/ventures/plans';
import { command } from '../command';
import { lacks, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

function cannotPick(world: World, contract: Contract, picked: readonly number[]): Refusal | undefined {
  const [count, company] = [companyOf(world, contract).length, companyOf(world, contract, picked)];
  if (picked.length !== count || company.length !== count) return refusal('wrongCompany', { count });
  const awaited = contract.souls.find((soul) => isAwaited(soul) && !company.includes(soul));
  return awaited && refusal('mustCross', { name: lifeOf(world, awaited).name });
}

/** Whatever 孟婆 has poured is drunk, unless this is false. */
const bowl = z.boolean().optional();

const accept = command(
  'accept',
  {
    contract: amount,
    route: z.enum(ROAD_IDS).default('yellowSprings'),
    tier: amount.max(TIERS.count).default(0),
    /** Who goes, by their places in the contract's list. */
    souls: z.array(amount).max(100).optional(),
    /** While a chapter's own run is posted, any contract carries it, unless it is taken as an ordinary one. */
    ordinary: z.boolean().optional(),
    bowl,
  },
  {
    refuse(world, { contract: id, route, tier, souls }): Refusal | undefined {
      const contract = contractNumbered(world, id);
      return (
        unlessPhase(world, 'contract') ??
        (contract
          ? (lacks(world, roadNeeds(route, tier)) ?? (souls && cannotPick(world, contract, souls)))
          : refusal('noSuchContract'))
      );
    },
    run(world, { contract, route, tier, souls, ordinary, bowl = true }): void {
      const mission = ordinary ? undefined : missionDue(world);
      acceptContract(world, contract, route, tier, souls, mission ? undertake(world, mission, bowl) : null);
    },
    offers: during('contract', (world) =>
      world.road.contracts.flatMap(({ id }) =>
        ROAD_IDS.flatMap((route) => TIER_NAMES.map((_, tier) => ({ contract: id, route, tier }))),
      ),
    ),
  },
);

function cannotDescend(world: World, depth: DepthId, stairs: StairsId | undefined): Refusal | undefined {
  if (stairs && !stairsOpen(world).includes(stairs)) return refusal('noSuchStairs');
  if (world.descent)
    return unlessPhase(world, 'contract') ?? (depth === nextDepth(world) ? undefined : refusal('wrongFloor'));
  if (phaseOf(world) === 'receipt' && runOf(world).depth && depth !== depthBelow(world))
    return refusal('cannotGoDeeper');
  return (
    (depth === depthBelow(world) ? undefined : unlessPhase(world, 'contract')) ??
    lacks(world, depthNeeds(depth))
  );
}

/** From a floor's receipt, it goes on down without banking the haul. The Long Descent takes the first stairs unless told. */
const descend = command(
  'descend',
  { depth: z.enum(DEPTH_IDS), bowl, stairs: z.enum(STAIRS_IDS).optional() },
  {
    refuse: (world, { depth, stairs }) => cannotDescend(world, depth, stairs),
    run: (world, { depth, bowl = true, stairs = stairsOpen(world)[0] }) => goDown(world, depth, bowl, stairs),
    offers: (world) =>
      stairsOpen(world).length > 0
        ? stairsOpen(world).map((stairs) => ({ depth: nextDepth(world)!, stairs }))
        : DEPTH_IDS.map((depth) => ({ depth })),
  },
);

const goOn = command(
  'goOn',
  {},
  {
    refuse: (world) => unlessPhase(world, 'receipt'),
    run: closeRun,
    offers: () => [{}],
  },
);

const appointClerk = command(
  'appointClerk',
  { order: z.enum(CLERK_ORDERS) },
  {
    refuse: (world, { order }) =>
      world.road.clerk === order
        ? refusal('unchanged')
        : lacks(world, [{ type: 'building', building: 'yanwangHall', at: JUDGEMENT.clerkHall }]),
    run: (world, { order }) => void (world.road.clerk = order),
    offers: () => CLERK_ORDERS.map((order) => ({ order })),
  },
);

/** How a run begins and ends. */
export const JOURNEY_COMMANDS = [accept, descend, goOn, appointClerk];
