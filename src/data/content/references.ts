import type { Effect } from '../effects';
import { DEPTH_IDS, ROUTE_IDS } from '../ids';
import type { EventDef } from '../road/types';
import { WARDENS } from '../story/depths/wardens';
import { MISSIONS } from '../ventures/missions';
import type { ContentData } from './builtIn';

type Fault = [path: (string | number)[], problem: string];

/** Those that the story and the systems call up by name. */
const NEEDED_ENEMIES = ['wisp', 'wraith', ...Object.keys(WARDENS)];

function withOutcomes(effects: readonly Effect[] = []): Effect[] {
  return effects.flatMap((effect) =>
    effect.type === 'chance' ? withOutcomes([...effect.win.effects, ...effect.lose.effects]) : effect,
  );
}

function effectsOf({ effects, options = [] }: EventDef): Effect[] {
  return [effects, ...options.map((option) => option.effects)].flatMap(withOutcomes);
}

const sequelsOf = (event: EventDef): string[] =>
  effectsOf(event).flatMap((effect) => (effect.type === 'event' ? effect.event : []));

function leadsBack(event: EventDef, events: ReadonlyMap<string, EventDef>): boolean {
  // A set's loop also visits what is added to it on the way.
  const reached = new Set(sequelsOf(event));
  for (const id of reached)
    if (events.has(id)) sequelsOf(events.get(id)!).forEach((next) => reached.add(next));
  return reached.has(event.id);
}

function* repeats(list: string, entries: readonly { id: string }[]): Generator<Fault> {
  const seen = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (seen.has(id)) yield [[list, index, 'id'], `“${id}” is used twice`];
    seen.add(id);
  }
}

/** Every id that names nothing, and whatever else would leave a traveller with no next step. */
export function* referenceFaults({
  events,
  enemies,
  haunts,
  lives,
  pieces,
  combinations,
  clauses,
  floors,
  edicts,
}: ContentData): Generator<Fault> {
  const byId = new Map(events.map((event) => [event.id, event]));
  const unknown = (path: Fault[0], ids: readonly string[]): Fault[] =>
    ids.filter((id) => !Object.hasOwn(enemies, id)).map((id) => [path, `there is no enemy “${id}”`]);

  yield* repeats('events', events);
  yield* repeats('lives', lives);
  yield* repeats('pieces', [...pieces, ...combinations, ...clauses]);
  for (const [index, { work, beside }] of combinations.entries())
    for (const id of [work, beside])
      if (!pieces.some((piece) => piece.id === id && piece.place === 'road'))
        yield [['combinations', index], `there is no work “${id}”`];
  yield* repeats('floors', [...floors, ...MISSIONS]);
  yield* repeats('edicts', edicts);
  for (const depth of DEPTH_IDS)
    if (!floors.some((floor) => floor.depth === depth)) yield [['floors'], `${depth} needs a floor`];
  for (const [index, { warden, terrain }] of floors.entries()) {
    yield* unknown(['floors', index, 'warden'], [warden]);
    for (const id of terrain?.events ?? [])
      if (!byId.has(id)) yield [['floors', index, 'terrain', 'events'], `there is no event “${id}”`];
  }
  yield* unknown(['enemies'], NEEDED_ENEMIES);
  for (const [id, { summons }] of Object.entries(enemies))
    yield* unknown(['enemies', id, 'summons'], summons ? [summons] : []);
  for (const route of ROUTE_IDS) {
    yield* unknown(['haunts', route], haunts[route]);
    if (!events.some(({ kind, routes }) => kind === 'encounter' && (routes?.includes(route) ?? true)))
      yield [['events'], `${route} needs an encounter`];
  }
  for (const [index, event] of events.entries()) {
    const path = ['events', index];
    yield* unknown(
      path,
      effectsOf(event).flatMap((effect) => (effect.type === 'fight' && effect.enemies) || []),
    );
    for (const id of sequelsOf(event))
      if (!byId.get(id)?.options) yield [path, `there is no event “${id}” with options`];
    if (leadsBack(event, byId)) yield [path, `the sequels of “${event.id}” lead back to it`];
  }
}
