import { z } from 'zod';
import { DIE_IDS, LANE_IDS, ROUTE_IDS } from '../../data/ids';
import { DICE } from '../../data/road/numbers';
import type { EventOption } from '../../data/road/types';
import { amount } from '../../ecs/schema';
import type { World } from '../../ecs/world';
import { figure } from '../../systems/figures';
import { chooseOption, openEvent } from '../../systems/road/events';
import { proceed } from '../../systems/road/flow';
import { land as landAfter, playMove } from '../../systems/road/movement';
import { nudgeCost, runOf } from '../../systems/road/situation';
import { rest as takeRest, roll as rollDie } from '../../systems/road/turns';
import { nextJunction, takeWay as turnInto } from '../../systems/road/walking';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

export const FACES = Array.from({ length: DICE.faces }, (_, index) => index + 1);
export const NUDGES = [-1, 0, 1] as const;
export const faceSchema = z.int().min(1).max(DICE.faces);

export function cannotMove(world: World): Refusal | undefined {
  return unlessPhase(world, 'roll') ?? cannotPay(world, { stamina: figure(world, 'moveStamina') });
}

export function cannotTake(world: World, option: EventOption): Refusal | undefined {
  return lacks(world, option.needs ?? []) ?? cannotPay(world, option.cost ?? {});
}

const roll = command(
  'roll',
  { die: z.enum(DIE_IDS).optional(), face: faceSchema.optional() },
  {
    refuse(world, { die, face }): Refusal | undefined {
      if (die === 'dice_fixed' && face === undefined) return refusal('faceNeeded');
      if (die !== 'dice_fixed' && face !== undefined) return refusal('faceUnwanted');
      return cannotMove(world) ?? (die && cannotPay(world, { items: { [die]: 1 } }));
    },
    run(world, { die, face }): void {
      rollDie(world, die ?? null, face);
      playMove(world);
    },
    offers: during('roll', () => [
      {},
      { die: 'dice_swift' as const },
      ...FACES.map((face) => ({ die: 'dice_fixed' as const, face })),
    ]),
  },
);

const rest = command(
  'rest',
  {},
  {
    refuse: (world) => unlessPhase(world, 'roll'),
    run: takeRest,
    offers: () => [{}],
  },
);

const takeWay = command(
  'takeWay',
  { way: z.enum([...ROUTE_IDS, ...LANE_IDS]) },
  {
    refuse: (world, { way }) =>
      unlessPhase(world, 'fork') ??
      (nextJunction(world)!.ways.includes(way) ? undefined : refusal('noSuchLane')),
    run(world, { way }): void {
      turnInto(world, way);
      playMove(world);
    },
    offers: during('fork', (world) => nextJunction(world)!.ways.map((way) => ({ way }))),
  },
);

function cannotNudge(world: World, nudge: number): Refusal | undefined {
  return runOf(world).move!.pips + nudge < 1
    ? refusal('tooShort')
    : cannotPay(world, { stamina: nudgeCost(world) });
}

const land = command(
  'land',
  { nudge: z.literal(NUDGES).default(0) },
  {
    refuse: (world, { nudge }) =>
      unlessPhase(world, 'land') ?? (nudge === 0 ? undefined : cannotNudge(world, nudge)),
    // Adding zero turns a script's -0 into the 0 that a save would give back.
    run: (world, { nudge }) => landAfter(world, nudge + 0),
    offers: during('land', () => NUDGES.map((nudge) => ({ nudge }))),
  },
);

function cannotChoose(world: World, index: number): Refusal | undefined {
  const option = openEvent(world).options![index];
  return option ? cannotTake(world, option) : refusal('noSuchOption');
}

const choose = command(
  'choose',
  { option: amount },
  {
    refuse: (world, { option }) => unlessPhase(world, 'event') ?? cannotChoose(world, option),
    run(world, { option }): void {
      chooseOption(world, option);
      proceed(world);
    },
    offers: during('event', (world) => openEvent(world).options!.map((_, option) => ({ option }))),
  },
);

/** From a roll to whatever its tile asks. */
export const MOVE_COMMANDS = [roll, rest, takeWay, land, choose];
