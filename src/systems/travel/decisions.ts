import { addComponent, hasComponent, removeComponent, type EntityId } from 'bitecs';
import { NOBODY } from '../../ecs/travel/components';
import { rulerOf, type Decision, type DecisionAt, type Party } from '../../ecs/travel/party';
import { LIST, push } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import type { NumberedEvent } from '../../rules/content';
import type { Way } from '../../rules/squares';

/*
 * The five questions of a turn. The ruler's answer is whatever a command has decided, or null, and then the
 * system leaves the ruler waiting. A courier's comes at once from its party's pilot, which is the fleet's orders.
 */

const ASKED_ON: Record<Decision['step'], number> = {
  roll: LIST.walking,
  way: LIST.land,
  nudge: LIST.land,
  option: LIST.event,
  round: LIST.fighting,
};

/** Answers the question that the ruler is waiting at. The turn goes on when the schedule next runs. */
export function decide(world: World, decision: Decision): void {
  const { entity, work } = world.parties.ruler;
  addComponent(world, entity, world.components.Decided);
  world.components.Decided.decision[entity] = decision;
  push(work, ASKED_ON[decision.step], entity);
}

/** Has the roll in hand looked at again, since it has become another. */
export function replan(world: World): void {
  push(world.parties.ruler.work, LIST.land, rulerOf(world));
}

/** Has the schedule settle what a command did to the run without being asked, such as starting a fight. */
export function carryOn(world: World): void {
  const { entity, work } = world.parties.ruler;
  push(work, LIST.settling, entity);
}

function decided<Step extends Decision['step']>(
  world: World,
  traveller: EntityId,
  step: Step,
): DecisionAt<Step> | null {
  const { Decided } = world.components;
  if (!hasComponent(world, traveller, Decided) || Decided.decision[traveller].step !== step) return null;
  removeComponent(world, traveller, Decided);
  return Decided.decision[traveller] as DecisionAt<Step>;
}

const ROLL: DecisionAt<'roll'> = { step: 'roll', rest: false, die: null, face: null };
export const REST: DecisionAt<'roll'> = { ...ROLL, rest: true };

export function askRoll(
  world: World,
  party: Party,
  traveller: EntityId,
  isAble: boolean,
): DecisionAt<'roll'> | null {
  if (!party.pilot) return decided(world, traveller, 'roll');
  return isAble ? ROLL : REST;
}

export function askWay(world: World, party: Party, traveller: EntityId): Way | null {
  return party.pilot ? party.pilot.way(world, traveller) : (decided(world, traveller, 'way')?.way ?? null);
}

/** Only one who steers is asked. */
export function askNudge(world: World, party: Party, traveller: EntityId): number | null {
  return party.pilot ? party.pilot.nudge(world, traveller) : (decided(world, traveller, 'nudge')?.by ?? null);
}

export function askOption(
  world: World,
  party: Party,
  traveller: EntityId,
  event: NumberedEvent,
): number | null {
  return party.pilot
    ? party.pilot.option(world, traveller, event)
    : (decided(world, traveller, 'option')?.option ?? null);
}

export const ATTACK: DecisionAt<'round'> = { step: 'round', action: 'attack', target: NOBODY, skill: null };
export const GUARD: DecisionAt<'round'> = { ...ATTACK, action: 'guard' };

export function askRound(world: World, party: Party, traveller: EntityId): DecisionAt<'round'> | null {
  if (!party.pilot) return decided(world, traveller, 'round');
  return party.pilot.guards(world, traveller) ? GUARD : ATTACK;
}
