import type { DieId } from '../../data/ids';
import { DICE } from '../../data/road/numbers';
import { STATS } from '../../data/vocabulary';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { faceOf, offersAnotherRoll, pipsOf } from '../../rules/dice';
import { figure } from '../figures';
import { takeItem } from '../ruler/inventory';
import { gain } from '../ruler/purses';
import { exercise, practise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { burnIncense } from './incense';
import { runOf } from './situation';

/** Rolls the die, or plays the face that 定魂骰 or 瞬间移动 names. The first roll of a turn burns its incense. */
export function roll(world: World, die: DieId | null, namedFace?: number): void {
  const run = runOf(world);
  if (run.rolls++ === 0) burnIncense(world, 1);
  gain(world, 'stamina', -exercise(world, 'moveStamina'), 'events');
  if (die) takeItem(world, die);

  const face = namedFace ?? faceOf(draw(world, 'dice'));
  const guarded = namedFace === undefined && face === 1 && practise(world, 'ghost_step');
  const pips = pipsOf(face, { guarded, swift: die === 'dice_swift', boost: run.boost });
  run.boost = 0;
  run.move = { face, pips, nudge: null };
  addTally(world, 'rolls');
  if (face === DICE.faces) addTally(world, 'sixes');
  world.emit({ type: 'rolled', face, pips, die, again: offersAnotherRoll(face, run.rolls) });
}

function endTurn(world: World, stamina: number): void {
  runOf(world).rolls = 0;
  gain(world, 'stamina', stamina, 'events');
  gain(world, 'health', -figure(world, 'turnDamage') * figure(world, 'maxHealth'), 'events');
}

/** Called once a roll's tile is resolved. The turn goes on only if a six offers a roll that can be paid for. */
export function finishRoll(world: World, arrived: boolean): void {
  const run = runOf(world);
  const goesOn =
    offersAnotherRoll(run.move!.face, run.rolls) && world.ruler.stamina >= figure(world, 'moveStamina');
  run.move = null;
  if (arrived || !goesOn) endTurn(world, figure(world, 'turnStamina'));
}

/** Spends a turn, or gives up the roll that a six offered. No hell takes a rest's stamina away, so nobody is stuck. */
export function rest(world: World): void {
  if (runOf(world).rolls === 0) burnIncense(world, 1);
  world.emit({ type: 'rested' });
  endTurn(world, Math.max(STATS.turnStamina.base, figure(world, 'turnStamina')));
}
