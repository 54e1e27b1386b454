import type { EntityId } from 'bitecs';
import { ROUTE_IDS } from '../data/ids';
import { INTENT_IDS } from '../data/road/enemies';
import { TILE_KINDS } from '../data/road/routes';
import type { TravellerRules } from '../data/road/travellers';
import type { Moment, Trigger } from '../data/road/triggers';
import type { Party } from '../ecs/travel/party';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { affect, canBefall } from './effects';

/**
 * One handler for each moment: whether a trigger is meant for what has just happened. `what` is the face rolled,
 * the nudge, or the index of the tile's kind, the enemy's act or the route.
 */
const MATCHES: { [On in Moment]: (trigger: Trigger<On>, what: number) => boolean } = {
  roll: ({ face }, rolled) => face === undefined || face === rolled,
  nudge: ({ by }, nudged) => by === undefined || by === nudged,
  pass: ({ tile }, kind) => tile === undefined || tile === TILE_KINDS[kind],
  land: ({ tile }, kind) => tile === undefined || tile === TILE_KINDS[kind],
  blow: ({ act }, intent) => act === undefined || act === INTENT_IDS[intent],
  deliver: ({ route }, index) => route === undefined || route === ROUTE_IDS[index],
};

/** Sorts the content's triggers by moment, leaving out those that could do nothing under these rules. */
export function triggersFor({ triggers }: Content, rules: TravellerRules): Party['triggers'] {
  const useful = triggers.filter(({ effects }) => effects.some((effect) => canBefall(rules, effect)));
  const moments = Object.keys(MATCHES).map((moment) => [moment, useful.filter(({ on }) => on === moment)]);
  return Object.fromEntries(moments) as Party['triggers'];
}

function fireEach(
  world: World,
  party: Party,
  traveller: EntityId,
  triggers: readonly Trigger[],
  what: number,
): void {
  for (const trigger of triggers) {
    if (MATCHES[trigger.on](trigger as never, what))
      affect(world, party, traveller, trigger.effects, 'events');
  }
}

/** `triggers` are one moment's, from the party. Most moments have none, and then this costs one comparison. */
export function fire(
  world: World,
  party: Party,
  traveller: EntityId,
  triggers: readonly Trigger[],
  what: number,
): void {
  if (triggers.length > 0) fireEach(world, party, traveller, triggers, what);
}
