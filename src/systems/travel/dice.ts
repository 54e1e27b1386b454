import type { EntityId } from 'bitecs';
import { MET, NOT_NUDGED } from '../../ecs/travel/components';
import type { Kit } from '../../ecs/travel/kit';
import type { Party } from '../../ecs/travel/party';
import { LIST, push, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { faceOf, pipsOf } from '../../rules/dice';
import { drawAt } from '../../rules/random';
import { BASE_STATS, type Stats } from '../../rules/stats';
import { practise } from '../ruler/skills';
import type { TurnSystem } from '../system';
import { fire } from '../triggers';
import { dragged, drawFace, moveGround } from '../ventures/terrain';
import { walkingStats } from './conditions';
import { askRoll } from './decisions';
import { useSleeve } from './sleeve';
import { burnTurns, endTurn } from './vitals';

/** A six offers another roll, and so does a face carved for it, up to so many in a turn. */
export function offersAnotherRoll(
  { rollsAgain }: Kit,
  stats: Stats,
  face: number,
  rollsThisTurn: number,
): boolean {
  return rollsAgain[face] === 1 && rollsThisTurn < stats.rollsPerTurn;
}

/** Spends a turn, or gives up the roll that a six offered. No hell takes a rest's stamina away, so nobody is stuck. */
function rest(world: World, party: Party, traveller: EntityId, stats: Stats): void {
  party.tell?.({ type: 'rested' });
  endTurn(world, party, traveller, stats, Math.max(BASE_STATS.turnStamina, stats.turnStamina));
  if (!party.ground) return;
  moveGround(world, party, traveller, true);
  if (world.components.Fighter.health[traveller] === 0) push(party.work, LIST.failed, traveller);
}

/** Each traveller who is to move rolls, or plays the face that 定魂骰 or 瞬间移动 names, or rests. */
export const dice: TurnSystem = {
  name: 'dice',
  lists: [LIST.walking],
  run(world, party): void {
    const { stamina, turns, met } = world.components.Traveller;
    const { faces, rolls, face, pips, nudge, boost, thrown } = world.components.Dice;
    const { work, tell, kit, rules, pilot, ground } = party;
    const { items, ends } = work;
    const stats = walkingStats(world, party);
    const cost = stats.moveStamina | 0;
    let moving = ends[LIST.land];
    for (let at = LIST.walking * work.room, end = take(work, LIST.walking); at < end; at++) {
      const traveller = items[at];
      const nth = rolls[traveller] + 1;
      // With no incense to burn, a turn that was lost is lived through.
      if (nth === 1 && !rules.incense && turns[traveller] > 0) {
        turns[traveller]--;
        met[traveller] = MET.delay;
        continue;
      }
      const decision = askRoll(world, party, traveller, stamina[traveller] >= cost);
      if (!decision) continue;
      if (nth === 1 && rules.incense) burnTurns(world, party, traveller, 1);
      if (decision.rest) {
        rest(world, party, traveller, stats);
        continue;
      }

      stamina[traveller] -= cost;
      if (cost > 0) tell?.({ type: 'gained', purse: 'stamina', amount: -cost, source: 'events' });
      const shown =
        decision.face ?? (ground ? drawFace(world, party, traveller) : faceOf(drawAt(faces, traveller)));
      const number = kit.numbers[shown];
      const guarded = rules.skills && decision.face === null && number === 1 && practise(world, 'ghost_step');
      pips[traveller] = pipsOf(number, guarded, decision.die === 'dice_swift', boost[traveller]);
      if (ground) pips[traveller] = dragged(world, party, traveller, pips[traveller]);
      face[traveller] = shown;
      rolls[traveller] = nth;
      thrown[traveller] = (thrown[traveller] << 3) | shown;
      boost[traveller] = 0;
      if (rules.steers) nudge[traveller] = NOT_NUDGED;
      tell?.({
        type: 'rolled',
        face: shown,
        pips: pips[traveller],
        die: decision.die,
        again: offersAnotherRoll(kit, stats, shown, nth),
      });
      fire(world, party, traveller, kit.hooks.roll, shown);
      if (rules.steers && pilot?.sleeves(world, traveller)) useSleeve(world, party, traveller);
      items[moving++] = traveller;
    }
    ends[LIST.land] = moving;
  },
};
