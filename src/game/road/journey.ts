import { z } from 'zod';
import { amount } from '../../data/content/language';
import { DEPTH_IDS, ROAD_IDS } from '../../data/ids';
import { TIER_NAMES, TIERS } from '../../data/road/routes';
import { CLERK_ORDERS, JUDGEMENT, VERDICTS } from '../../data/road/souls';
import { acceptContract, depthNeeds, descend as goDown, roadNeeds } from '../../systems/road/departure';
import { closeRun, deliver } from '../../systems/road/ending';
import { command } from '../command';
import { lacks, refusal } from '../refusal';
import { during, unlessPhase } from './phases';

const accept = command(
  'accept',
  {
    contract: amount,
    route: z.enum(ROAD_IDS).default('yellowSprings'),
    tier: amount.max(TIERS.count).default(0),
  },
  {
    refuse: (world, { contract, route, tier }) =>
      unlessPhase(world, 'contract') ??
      (world.road.contracts.some(({ id }) => id === contract)
        ? lacks(world, roadNeeds(route, tier))
        : refusal('noSuchContract')),
    run: (world, { contract, route, tier }) => acceptContract(world, contract, route, tier),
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
