import { z } from 'zod';
import { amount } from '../../data/content/language';
import { DIE_IDS, LANE_IDS, ROUTE_IDS } from '../../data/ids';
import type { Need } from '../../data/needs';
import { SLEEVE_NEEDS } from '../../data/pieces/numbers';
import { DICE, FACES, MOST_REACH } from '../../data/road/numbers';
import type { EventOption } from '../../data/road/types';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Way } from '../../rules/squares';
import { escortOf, rulerSquare } from '../../systems/road/situation';
import { takeItem } from '../../systems/ruler/inventory';
import { statOf } from '../../systems/stats';
import { decide, replan, REST } from '../../systems/travel/decisions';
import { openEvent } from '../../systems/travel/events';
import { useSleeve } from '../../systems/travel/sleeve';
import { nudgeCost, waysFrom } from '../../systems/travel/walking';
import { isHushed, steeringOf } from '../../systems/ventures/terrain';
import { command } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';
import { during, unlessPhase } from './phases';

/** From the furthest back to the furthest on. */
export function nudgesOf(world: World): number[] {
  const reach = Math.min(MOST_REACH, statOf(world, 'nudgeReach'));
  return Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
}
export const faceSchema = z.int().min(1).max(DICE.faces);

export function cannotMove(world: World): Refusal | undefined {
  return unlessPhase(world, 'roll') ?? cannotPay(world, { stamina: statOf(world, 'moveStamina') });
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
      if (die) takeItem(world, die);
      decide(world, { step: 'roll', rest: false, die: die ?? null, face: face ?? null });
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
    run: (world) => decide(world, REST),
    offers: () => [{}],
  },
);

export function openWays(world: World): Way[] {
  return waysFrom(world, world.parties.ruler, rulerSquare(world));
}

const takeWay = command(
  'takeWay',
  { way: z.enum([...ROUTE_IDS, ...LANE_IDS]) },
  {
    refuse: (world, { way }) =>
      unlessPhase(world, 'fork') ?? (openWays(world).includes(way) ? undefined : refusal('noSuchLane')),
    run: (world, { way }) => decide(world, { step: 'way', way }),
    offers: during('fork', (world) => openWays(world).map((way) => ({ way }))),
  },
);

function cannotNudge(world: World, nudge: number): Refusal | undefined {
  if (!nudgesOf(world).includes(nudge)) return refusal('tooFar', { tiles: nudgesOf(world).at(-1)! });
  if (nudge > 0 && statOf(world, 'nudgesOn') === 0) return refusal('noNudgeOn');
  if (isHushed(world, world.parties.ruler, rulerOf(world), steeringOf(nudge))) return refusal('spoken');
  return escortOf(world).move!.pips + nudge < 1
    ? refusal('tooShort')
    : cannotPay(world, { stamina: nudgeCost(world, world.parties.ruler, rulerOf(world)) });
}

const land = command(
  'land',
  { nudge: z.int().min(-MOST_REACH).max(MOST_REACH).default(0) },
  {
    refuse: (world, { nudge }) =>
      unlessPhase(world, 'land') ?? (nudge === 0 ? undefined : cannotNudge(world, nudge)),
    run: (world, { nudge }) => decide(world, { step: 'nudge', by: nudge }),
    offers: during('land', (world) => nudgesOf(world).map((nudge) => ({ nudge }))),
  },
);

export const sleeveNeeds = ({ descent }: World): readonly Need[] => (descent ? [] : SLEEVE_NEEDS);

const sleeve = command(
  'sleeve',
  {},
  {
    refuse(world): Refusal | undefined {
      const { face, sleeve: held } = world.components.Dice;
      return (
        lacks(world, sleeveNeeds(world)) ??
        unlessPhase(world, 'land', 'fork') ??
        (isHushed(world, world.parties.ruler, rulerOf(world), 'sleeve') ? refusal('spoken') : undefined) ??
        (escortOf(world).move!.nudge === null ? undefined : refusal('alreadyNudged')) ??
        (held[rulerOf(world)] === face[rulerOf(world)] ? refusal('unchanged') : undefined)
      );
    },
    run(world): void {
      useSleeve(world, world.parties.ruler, rulerOf(world));
      replan(world);
    },
    offers: () => [{}],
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
    run: (world, { option }) => decide(world, { step: 'option', option }),
    offers: during('event', (world) => openEvent(world).options!.map((_, option) => ({ option }))),
  },
);

/** From a roll to whatever its tile asks. */
export const MOVE_COMMANDS = [roll, rest, takeWay, land, sleeve, choose];
