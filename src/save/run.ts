import { z } from 'zod';
import { amount, contentId, rewardSchema } from '../data/content/language';
import { DICE, MOST_REACH } from '../data/road/numbers';
import { PLENTY } from '../data/road/travellers';
import { fightSchema, PHASES, RULER_PHASES, runSchema, spotSchema } from '../ecs/road/state';
import { MOST_IN_COLUMN, NOT_NUDGED, STANCE } from '../ecs/travel/components';
import { prizeIndex } from '../ecs/travel/enemies';
import { rulerOf } from '../ecs/travel/party';
import { TRAIL, TRAIL_NAMES } from '../ecs/travel/trail';
import { footingSchema } from '../ecs/ventures/state';
import type { World } from '../ecs/world';
import { squareAt } from '../rules/squares';
import { layGround } from '../systems/road/departure';
import { escortOf, phaseOf, rulerSquare } from '../systems/road/situation';
import { openEvent } from '../systems/travel/events';

const count = amount.max(PLENTY);

/** The ruler's run: its own record, and the ruler's row in the components of travel. */
export const savedRunSchema = runSchema.extend({
  ...spotSchema.shape,
  phase: z.enum(PHASES).exclude(['contract']),
  pastTurnOff: z.boolean(),
  health: amount.max(MOST_IN_COLUMN),
  turns: count,
  rolls: amount.max(0xff),
  trail: z
    .object(Object.fromEntries(TRAIL_NAMES.map((name) => [name, amount.max(TRAIL[name][1]).default(0)])))
    .prefault({}),
  footing: footingSchema.nullable().default(null),
  boost: count,
  loot: amount.max(MOST_IN_COLUMN),
  move: z
    .object({
      face: z.int().min(1).max(DICE.faces),
      pips: amount.max(2 * PLENTY),
      nudge: z.int().min(-MOST_REACH).max(MOST_REACH).nullable(),
    })
    .nullable(),
  event: contentId().nullable(),
  fight: fightSchema
    .extend({ round: count.min(1), nextEnemy: count, poised: z.boolean(), prize: z.array(rewardSchema) })
    .nullable(),
});
export type SavedRun = z.infer<typeof savedRunSchema>;

export function writeRun(world: World): SavedRun | null {
  const { run } = world.road;
  if (!run) return null;
  const { number, prize } = world.components.Fighter;
  const ruler = rulerOf(world);
  const { route, lane, place, pastTurnOff } = rulerSquare(world);
  const { health, turns, rolls, boost, loot, move, round, poised } = escortOf(world);
  return {
    ...run,
    ...{ route, lane, place, pastTurnOff, health, turns, rolls, boost, loot, move },
    trail: Object.fromEntries(TRAIL_NAMES.map((name) => [name, TRAIL[name][0](world.components)[ruler]])),
    footing: run.venture && world.components.Footing[ruler],
    phase: phaseOf(world) as SavedRun['phase'],
    event: world.components.Traveller.event[ruler] > 0 ? openEvent(world).id : null,
    fight: run.fight && {
      ...run.fight,
      round,
      poised,
      nextEnemy: number[ruler],
      prize: [...world.enemyPool.prizes[prize[ruler]]],
    },
  };
}

/** An open event that the content no longer has is walked past. */
export function readRun(world: World, saved: SavedRun): void {
  const { Traveller, Dice, Fighter } = world.components;
  const ruler = rulerOf(world);
  const { move, fight } = saved;
  const event = saved.event === null ? undefined : world.content.eventById.get(saved.event);
  world.road.run = runSchema.parse(saved);
  Traveller.phase[ruler] = RULER_PHASES[saved.phase];
  Traveller.square[ruler] = Math.max(0, squareAt(saved.route, saved.lane, saved.place, saved.pastTurnOff));
  Traveller.turns[ruler] = saved.turns;
  Traveller.loot[ruler] = saved.loot;
  Traveller.event[ruler] = event ? event.index + 1 : 0;
  Dice.rolls[ruler] = saved.rolls;
  Dice.boost[ruler] = saved.boost;
  Dice.face[ruler] = move?.face ?? 0;
  Dice.pips[ruler] = move?.pips ?? 0;
  Dice.nudge[ruler] = move?.nudge ?? NOT_NUDGED;
  Fighter.health[ruler] = saved.health;
  for (const name of TRAIL_NAMES) TRAIL[name][0](world.components)[ruler] = saved.trail[name];
  if (saved.venture) {
    layGround(world, saved.venture);
    world.components.Footing[ruler] = saved.footing!;
  }
  if (!fight) return;
  Fighter.step[ruler] = fight.round;
  Fighter.number[ruler] = fight.nextEnemy;
  Fighter.stance[ruler] = fight.poised ? STANCE.poised : 0;
  Fighter.prize[ruler] = prizeIndex(world, fight.prize);
}
