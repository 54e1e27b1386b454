import type { EntityId } from 'bitecs';
import { CHAIN } from '../data/pieces/numbers';
import { ANYTHING, NOWHERE, type EffectStep, type Hook, type Rule } from '../ecs/travel/kit';
import type { Party } from '../ecs/travel/party';
import { countUp } from '../ecs/travel/trail';
import type { World } from '../ecs/world';
import { SPOTS, SQUARE } from '../rules/squares';
import { countOn } from './travel/count';

function runSteps(
  world: World,
  party: Party,
  traveller: EntityId,
  steps: readonly EffectStep[],
  repeats: number,
  spot: number,
): void {
  for (let done = 0; done < repeats; done++)
    for (let at = 0; at < steps.length; at++)
      steps[at].run(world, steps[at].effect, party, traveller, 'events', spot);
}

/** A piece adds to the count and is told of before it does anything else, so what it sets off is not put down to it. */
function fireRule(world: World, party: Party, traveller: EntityId, rule: Rule, spot: number): void {
  if (rule.gauge) {
    const value = rule.gauge(world, party, traveller);
    if (value < rule.least || value > rule.most) return;
  }
  const repeats = rule.per ? Math.min(rule.upTo, rule.per(world, party, traveller)) : 1;
  if (repeats < 1) return;
  const { base, mult, square } = world.components.Traveller;
  const baseBefore = base[traveller];
  const multBefore = mult[traveller];
  runSteps(
    world,
    party,
    traveller,
    party.lit[SQUARE.lane[square[traveller]]] === rule.colour ? rule.litCounts : rule.counts,
    repeats,
    spot,
  );
  if (party.tell && rule.charm !== null) tellFired(world, party, traveller, rule, baseBefore, multBefore);
  if (rule.deeds.length > 0) runSteps(world, party, traveller, rule.deeds, repeats, spot);
}

function tellFired(
  world: World,
  party: Party,
  traveller: EntityId,
  { charm, stands }: Rule,
  base: number,
  mult: number,
): void {
  const count = countOn(world, traveller);
  const spot = stands === NOWHERE ? null : { ...SPOTS[stands] };
  party.tell!({
    type: 'pieceFired',
    piece: charm!,
    spot,
    base: count.base - base,
    mult: count.mult - mult,
    count,
  });
}

function fireRules(
  world: World,
  party: Party,
  traveller: EntityId,
  rules: readonly Rule[],
  what: number,
  spot: number,
): void {
  for (let at = 0; at < rules.length; at++)
    if (rules[at].what === ANYTHING || rules[at].what === what)
      fireRule(world, party, traveller, rules[at], spot);
}

/** The die's and the belt's rules fire first, and then those of the spot. */
export function fireAt(
  world: World,
  party: Party,
  traveller: EntityId,
  hook: Hook,
  what: number,
  spot: number,
): void {
  const own = hook.byFace[world.components.Dice.face[traveller]];
  if (own.length > 0) fireRules(world, party, traveller, own, what, spot);
  const local = spot === NOWHERE ? null : hook.bySpot[spot];
  if (local) fireRules(world, party, traveller, local, what, spot);
}

/**
 * Fires one moment's rules where the traveller stands. `what` is the face rolled, the way of a nudge, or the index of
 * the tile's kind, the enemy's act or the route. A moment that has no rules costs one comparison.
 */
export function fire(world: World, party: Party, traveller: EntityId, hook: Hook, what = 0): void {
  if (!hook.isEmpty)
    fireAt(world, party, traveller, hook, what, SQUARE.spot[world.components.Traveller.square[traveller]]);
}

export function visit(world: World, party: Party, traveller: EntityId, spot: number): void {
  if (!party.kit.neighbours[spot]) return;
  countUp(world.components.Traveller.stops, traveller);
  fireAt(world, party, traveller, party.kit.hooks.visit, 0, spot);
}

/** A visit from afar is a link in the roll's chain, which has only so many. */
export function setOff(world: World, party: Party, traveller: EntityId, spot: number): void {
  const { chain } = world.components.Dice;
  if (!party.kit.neighbours[spot] || chain[traveller] >= CHAIN.links) return;
  chain[traveller]++;
  visit(world, party, traveller, spot);
}
