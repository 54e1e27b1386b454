import { z } from 'zod';
import { amount } from '../../data/content/language';
import { DEPTH_IDS, ROAD_IDS } from '../../data/ids';
import { TIER_NAMES, TIERS } from '../../data/road/routes';
import { CLERK_ORDERS, JUDGEMENT, VERDICTS } from '../../data/road/souls';
import { lifeOf } from '../../ecs/road/souls';
import type { Contract } from '../../ecs/road/state';
import type { World } from '../../ecs/world';
import { companyOf, contractNumbered } from '../../systems/road/contracts';
import { acceptContract, depthNeeds, descend as goDown, roadNeeds } from '../../systems/road/departure';
import { closeRun, deliver } from '../../systems/road/ending';
import { isAwaited } from '../../systems/road/judgement';
import { command } from '../command';
import { lacks, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

function cannotPick(world: World, contract: Contract, picked: readonly number[]): Refusal | undefined {
  const [count, company] = [companyOf(world, contract).length, companyOf(world, contract, picked)];
  if (picked.length !== count || company.length !== count) return refusal('wrongCompany', { count });
  const awaited = contract.souls.find((soul) => isAwaited(soul) && !company.includes(soul));
  return awaited && refusal('mustCross', { name: lifeOf(world, awaited).name });
}

const accept = command(
  'accept',
  {
    contract: amount,
    route: z.enum(ROAD_IDS).default('yellowSprings'),
    tier: amount.max(TIERS.count).default(0),
    /** Who goes, by their places in the contract's list. */
    souls: z.array(amount).max(100).optional(),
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
    run: (world, { contract, route, tier, souls }) => acceptContract(world, contract, route, tier, souls),
    offers: during('contract', (world) =>
      world.road.contracts.flatMap(({ id }) =>
        ROAD_IDS.flatMap((route) => TIER_NAMES.map((_, tier) => ({ contract: id, route, tier }))),
      ),
    ),
  },
);

const descend = command(
  'descend',
  { depth: z.enum(DEPTH_IDS) },
  {
    refuse: (world, { depth }) => unlessPhase(world, 'contract') ?? lacks(world, depthNeeds(depth)),
    run: (world, { depth }) => goDown(world, depth),
    offers: during('contract', () => DEPTH_IDS.map((depth) => ({ depth }))),
  },
);

const judge = command(
  'judge',
  { verdict: z.enum(VERDICTS) },
  {
    refuse: (world) => unlessPhase(world, 'judge'),
    run: (world, { verdict }) => deliver(world, verdict),
    offers: during('judge', () => VERDICTS.map((verdict) => ({ verdict }))),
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
export const JOURNEY_COMMANDS = [accept, descend, judge, goOn, appointClerk];
