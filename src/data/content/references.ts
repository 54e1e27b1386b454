import type { Effect } from '../effects';
import { DEPTH_IDS, ROUTE_IDS } from '../ids';
import type { EventDef } from '../road/types';
import { WARDENS } from '../story/depths/wardens';
import { fill, t, type Text } from '../text';
import { MISSIONS } from '../ventures/missions';
import type { ContentData } from './builtIn';

type Path = (string | number)[];

export interface Fault {
  path: Path;
  problem: Text;
  /** The id that names nothing, if that is the fault. */
  lacks?: string;
}

const PROBLEMS = {
  twice: t('“{id}”用了两次', '“{id}” is used twice'),
  noEnemy: t('没有叫“{id}”的鬼', 'there is no enemy “{id}”'),
  noEvent: t('没有叫“{id}”的奇遇', 'there is no event “{id}”'),
  noSequel: t('没有叫“{id}”而且带选项的奇遇', 'there is no event “{id}” with options'),
  noWork: t('没有叫“{id}”的路亭', 'there is no work “{id}”'),
  noOption: t('没有第 {id} 个选项（从 0 数起）', 'there is no option {id}, counting from 0'),
  endless: t('“{id}”的后话又绕回了它自己', 'the sequels of “{id}” lead back to it'),
  strayWarden: t(
    '“{id}”是狱主，只能守在自己那一层',
    '“{id}” is a warden, and is only met at the end of its floor',
  ),
  noFloor: t('{id} 缺一层地狱', '{id} needs a floor'),
  noEncounter: t('{id} 缺一则见闻', '{id} needs an encounter'),
};

/** Those that the story and the systems call up by name. */
const NEEDED_ENEMIES = ['wisp', 'wraith', ...Object.keys(WARDENS)];

const fault = (path: Path, problem: Text, id: string): Fault => ({ path, problem: fill(problem, { id }) });
const lack = (path: Path, problem: Text, id: string): Fault => ({ ...fault(path, problem, id), lacks: id });

function withOutcomes(effects: readonly Effect[] = [], within: Path): [Path, Effect][] {
  return effects.flatMap((effect, index): [Path, Effect][] =>
    effect.type === 'chance'
      ? (['win', 'lose'] as const).flatMap((side) =>
          withOutcomes(effect[side].effects, [...within, 'effects', index, side]),
        )
      : [[[...within, 'effects', index], effect]],
  );
}

/** Each with its path in the event. */
function effectsOf({ effects, options = [] }: EventDef): [Path, Effect][] {
  return [
    ...withOutcomes(effects, []),
    ...options.flatMap((option, index) => withOutcomes(option.effects, ['options', index])),
  ];
}

const sequelsOf = (event: EventDef): string[] =>
  effectsOf(event).flatMap(([, effect]) => (effect.type === 'event' ? effect.event : []));

function leadsBack(event: EventDef, sequels: ReadonlyMap<string, readonly string[]>): boolean {
  // A set's loop also visits what is added to it on the way.
  const reached = new Set(sequelsOf(event));
  for (const id of reached) sequels.get(id)?.forEach((next) => reached.add(next));
  return reached.has(event.id);
}

function* repeats(list: string, entries: readonly { id: string }[]): Generator<Fault> {
  const seen = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (seen.has(id)) yield fault([list, index, 'id'], PROBLEMS.twice, id);
    seen.add(id);
  }
}

/** A warden's blows and meter follow its floor, so it cannot be met anywhere else. */
function* ghostFaults({ enemies, floors }: ContentData, path: Path, id: string): Generator<Fault> {
  if (!Object.hasOwn(enemies, id)) yield lack(path, PROBLEMS.noEnemy, id);
  else if (floors.some(({ warden }) => warden === id)) yield fault(path, PROBLEMS.strayWarden, id);
}

function* eventFaults(content: ContentData): Generator<Fault> {
  const { events } = content;
  const sequels = new Map(events.map((event) => [event.id, sequelsOf(event)]));
  const withOptions = new Set(events.filter(({ options }) => options).map(({ id }) => id));
  for (const route of ROUTE_IDS)
    if (!events.some(({ kind, routes }) => kind === 'encounter' && (routes?.includes(route) ?? true)))
      yield fault(['events'], PROBLEMS.noEncounter, route);
  for (const [index, event] of events.entries()) {
    const path = ['events', index];
    for (const [within, effect] of effectsOf(event)) {
      if (effect.type === 'event' && !withOptions.has(effect.event))
        yield lack([...path, ...within, 'event'], PROBLEMS.noSequel, effect.event);
      if (effect.type === 'fight')
        for (const [at, id] of (effect.enemies ?? []).entries())
          yield* ghostFaults(content, [...path, ...within, 'enemies', at], id);
    }
    if (event.usual !== undefined && !event.options?.[event.usual])
      yield fault([...path, 'usual'], PROBLEMS.noOption, String(event.usual));
    if (leadsBack(event, sequels)) yield fault(path, PROBLEMS.endless, event.id);
  }
}

function* floorFaults({ floors, enemies, events, haunts }: ContentData): Generator<Fault> {
  const walking = Object.values(haunts).flat();
  for (const depth of DEPTH_IDS)
    if (!floors.some((floor) => floor.depth === depth)) yield fault(['floors'], PROBLEMS.noFloor, depth);
  for (const [index, { warden, terrain }] of floors.entries()) {
    const path = ['floors', index];
    if (!Object.hasOwn(enemies, warden)) yield lack([...path, 'warden'], PROBLEMS.noEnemy, warden);
    else if (walking.includes(warden)) yield fault([...path, 'warden'], PROBLEMS.strayWarden, warden);
    for (const [at, id] of (terrain?.events ?? []).entries())
      if (!events.some((event) => event.id === id))
        yield lack([...path, 'terrain', 'events', at], PROBLEMS.noEvent, id);
  }
}

/** Every id that names nothing, and whatever else would leave a traveller with no next step. */
export function* referenceFaults(content: ContentData): Generator<Fault> {
  const { events, enemies, haunts, lives, pieces, combinations, clauses, floors, edicts } = content;
  yield* repeats('events', events);
  yield* repeats('lives', lives);
  yield* repeats('pieces', [...pieces, ...combinations, ...clauses]);
  yield* repeats('floors', [...floors, ...MISSIONS]);
  yield* repeats('edicts', edicts);
  for (const [index, combination] of combinations.entries())
    for (const field of ['work', 'beside'] as const)
      if (!pieces.some(({ id, place }) => id === combination[field] && place === 'road'))
        yield lack(['combinations', index, field], PROBLEMS.noWork, combination[field]);
  for (const id of NEEDED_ENEMIES)
    if (!Object.hasOwn(enemies, id)) yield lack(['enemies'], PROBLEMS.noEnemy, id);
  for (const [id, { summons }] of Object.entries(enemies))
    if (summons) yield* ghostFaults(content, ['enemies', id, 'summons'], summons);
  for (const route of ROUTE_IDS)
    for (const id of haunts[route])
      if (!Object.hasOwn(enemies, id)) yield lack(['haunts', route], PROBLEMS.noEnemy, id);
  yield* floorFaults(content);
  yield* eventFaults(content);
}
