import type { EntityId } from 'bitecs';
import { GRADES } from '../../data/ids';
import { TRAIT_RULES } from '../../data/road/souls';
import { PLENTY } from '../../data/road/travellers';
import { SKILLS } from '../../data/ruler/skills';
import { MET, NOBODY, STANCE } from '../../ecs/travel/components';
import { enemiesOf, sheetOf, weakestEnemy } from '../../ecs/travel/enemies';
import { squareOf, type DecisionAt, type Party } from '../../ecs/travel/party';
import { LIST, push, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { roundBurnsIncense } from '../../rules/combat';
import { giveStray } from '../ruler/inventory';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import type { TurnSystem } from '../system';
import { carriedWith } from '../travel/cargo';
import { conditionsOf } from '../travel/conditions';
import { askRound } from '../travel/decisions';
import { burnTurns } from '../travel/vitals';
import { workPloy } from '../ventures/ploys';
import { ployOf } from '../ventures/wardens';
import { passAct, playAct } from './acts';
import { damageTo, fell, strike, wound } from './strikes';

/** 超度. The stray is a rare one on any road richer than the first. */
function release(world: World, party: Party, traveller: EntityId, target: EntityId): void {
  gain(world, 'yinde', -statOf(world, 'releaseCost'), 'events');
  fell(world, party, traveller, target, true);
  giveStray(world, GRADES[squareOf(world, traveller).stretch.routeDef.worth > 1 ? 1 : 0]);
  addTally(world, 'releases');
}

/** The traveller's own part of a round. */
function takeAction(
  world: World,
  party: Party,
  traveller: EntityId,
  target: EntityId,
  { action, skill }: DecisionAt<'round'>,
): void {
  if (action === 'guard') party.tell?.({ type: 'guarded' });
  else if (action === 'release') release(world, party, traveller, target);
  else if (action === 'pass') return;
  else if (skill === null || !SKILLS[skill].casting!.hitsAll) strike(world, party, traveller, target, skill);
  else for (const enemy of enemiesOf(world, traveller)) strike(world, party, traveller, enemy, skill);
}

function soldiersStrike(world: World, party: Party, traveller: EntityId): void {
  for (let soldiers = carriedWith(world, party, 'general').length; soldiers > 0; soldiers--) {
    const enemy = weakestEnemy(world, traveller);
    const force = conditionsOf(world, party, traveller).stats.attack * TRAIT_RULES.generalPower;
    if (enemy !== NOBODY)
      wound(world, party, traveller, enemy, damageTo(world, party, traveller, enemy, force), 'soul');
  }
}

/** Those summoned in this round wait for the next. `interrupted` is the number of one who loses its act, or 0. */
function enemiesAct(world: World, party: Party, traveller: EntityId, interrupted: number): void {
  const { health, next, number } = world.components.Fighter;
  const firstNew = number[traveller];
  for (let enemy = next[traveller]; enemy !== NOBODY && number[enemy] < firstNew && health[traveller] > 0;) {
    // Read first, since a blow that is thrown back can take this one out of the chain.
    const following = next[enemy];
    if (number[enemy] !== interrupted) playAct(world, party, traveller, enemy);
    else {
      passAct(world, enemy);
      party.tell?.({ type: 'enemyInterrupted', enemy: interrupted });
    }
    enemy = following;
  }
}

/** A long fight burns incense. */
function wearOn(world: World, party: Party, traveller: EntityId): void {
  const { step } = world.components.Fighter;
  if (party.rules.incense && roundBurnsIncense(step[traveller])) burnTurns(world, party, traveller, 1);
  step[traveller] = Math.min(PLENTY, step[traveller] + 1);
}

function playRound(world: World, party: Party, traveller: EntityId, decision: DecisionAt<'round'>): void {
  const {
    Traveller,
    Fighter: { health, next, stance, number },
  } = world.components;
  const target = decision.target === NOBODY ? weakestEnemy(world, traveller) : decision.target;
  const interrupted =
    decision.skill !== null && SKILLS[decision.skill].casting!.interrupts ? number[target] : 0;
  Traveller.metWhat[traveller] = sheetOf(world, target).kind.index;
  const ploy = party.ground && ployOf(world, party, traveller);
  takeAction(world, party, traveller, target, decision);
  stance[traveller] = decision.action === 'guard' ? STANCE.poised : 0;
  if (party.rules.namedSouls) soldiersStrike(world, party, traveller);
  enemiesAct(world, party, traveller, interrupted);
  if (ploy) workPloy(world, party, traveller, ploy, decision.action === 'guard');
  if (party.rules.belongings) gain(world, 'soulPower', statOf(world, 'roundSoulPower'), 'events');
  const outcome = health[traveller] === 0 ? MET.defeat : next[traveller] === NOBODY ? MET.victory : MET.round;
  Traveller.met[traveller] = outcome;
  if (outcome === MET.round) wearOn(world, party, traveller);
}

/** One round of each fight: the traveller acts, then its enemies do what they showed. */
export const combat: TurnSystem = {
  name: 'combat',
  lists: [LIST.fighting],
  run(world, party): void {
    const { work } = party;
    for (let at = LIST.fighting * work.room, end = take(work, LIST.fighting); at < end; at++) {
      const traveller = work.items[at];
      const decision = askRound(world, party, traveller);
      if (!decision) continue;
      playRound(world, party, traveller, decision);
      push(work, LIST.settling, traveller);
    }
  },
};
