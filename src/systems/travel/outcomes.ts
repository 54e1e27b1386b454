import { CHAIN } from '../../data/pieces/numbers';
import { PHASE } from '../../data/road/travellers';
import { NOBODY } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import { LIST, push, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { SQUARE } from '../../rules/squares';
import { winFight } from '../combat/spoils';
import { runOf } from '../road/situation';
import type { TurnSystem } from '../system';
import { moveGround } from '../ventures/terrain';
import { walkingStats } from './conditions';
import { offersAnotherRoll } from './dice';
import { endTurn } from './vitals';

/** A skirmish is fought with no souls, and so cannot be lost for want of them. */
function needsSouls(world: World, party: Party): boolean {
  return party !== world.parties.ruler || runOf(world).errand !== 'skirmish';
}

/** Sorts those to whom something has happened by what follows from it. A fight's next round is its next turn. */
function settle(world: World, party: Party): void {
  const {
    Traveller: { phase, cargo, event },
    Fighter: { health, step, next },
  } = world.components;
  const { work } = party;
  for (let at = LIST.settling * work.room, end = take(work, LIST.settling); at < end; at++) {
    const traveller = work.items[at];
    if (health[traveller] === 0 || (cargo[traveller] === 0 && needsSouls(world, party)))
      push(work, LIST.failed, traveller);
    else if (next[traveller] !== NOBODY) phase[traveller] = PHASE.fighting;
    else {
      if (step[traveller] > 0) winFight(world, party, traveller);
      push(work, event[traveller] > 0 ? LIST.event : LIST.finishing, traveller);
    }
  }
}

/** Once a landing is played out, a piece may carry the traveller on to another. After the last, the turn goes on only if a six offers another that can be paid for. */
function finishRolls(world: World, party: Party): void {
  const {
    Traveller: { phase, square, stamina },
    Dice: { face, rolls, pips, nudge, onward, chain, sleeved },
  } = world.components;
  const { work } = party;
  const stats = walkingStats(world, party);
  for (let at = LIST.finishing * work.room, end = take(work, LIST.finishing); at < end; at++) {
    const traveller = work.items[at];
    const arrived = SQUARE.toEnd[square[traveller]] === 0;
    const shown = face[traveller];
    const carried = onward[traveller];
    phase[traveller] = PHASE.walking;
    onward[traveller] = 0;
    if (carried > 0 && shown > 0 && !arrived && chain[traveller] < CHAIN.links) {
      chain[traveller]++;
      pips[traveller] = carried;
      nudge[traveller] = 0;
      push(work, LIST.land, traveller);
      continue;
    }
    face[traveller] = chain[traveller] = sleeved[traveller] = 0;
    if (
      offersAnotherRoll(party.kit, stats, shown, rolls[traveller]) &&
      !arrived &&
      stamina[traveller] >= stats.moveStamina
    ) {
      push(work, LIST.walking, traveller);
      continue;
    }
    // A fight that the ruler sought out came of no roll.
    if (shown > 0) endTurn(world, party, traveller, stats, stats.turnStamina);
    if (arrived) push(work, LIST.arrived, traveller);
    else if (shown > 0 && party.ground) {
      moveGround(world, party, traveller, false);
      if (world.components.Fighter.health[traveller] === 0) push(work, LIST.failed, traveller);
    }
  }
}

export const outcomes: TurnSystem = {
  name: 'outcomes',
  lists: [LIST.settling, LIST.finishing],
  run(world, party): void {
    settle(world, party);
    finishRolls(world, party);
  },
};
