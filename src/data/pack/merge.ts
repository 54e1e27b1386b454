import { BUILT_IN, type ContentData } from '../content/builtIn';
import { referenceFaults, type Fault } from '../content/references';
import { ROUTE_IDS } from '../ids';
import { OLD_YAMA } from '../story/oldYama';
import { fill, t, type Text } from '../text';
import { MISSIONS } from '../ventures/missions';
import { PART_IDS, type PartId } from './parts';
import type { Pack } from './schema';

type Parts = Pick<Pack, PartId>;
type Entries<Part extends PartId> = NonNullable<Pack[Part]>;

const TAKEN = {
  byGame: t('游戏里已经有“{id}”了', 'the game already has “{id}”'),
  byPack: t('扩展包 {pack} 里已经有“{id}”了', 'the pack {pack} already has “{id}”'),
  twice: t('“{id}”用了两次', '“{id}” is used twice'),
};
const NO_PICTURE = t('游戏里没有放在同一处的“{id}”', 'the game has no piece “{id}” for the same place');
const NO_WARDEN = t('“{id}”是路上的鬼，当不了狱主', '“{id}” is a ghost of the road, and cannot be a warden');

export function addsContent(pack: Pack): boolean {
  return PART_IDS.some((part) => pack[part]?.length);
}

/** The game's own entries come first, so they keep their numbers. */
export function withPacks(packs: readonly Parts[]): ContentData {
  const all = <Part extends PartId>(part: Part): Entries<Part> =>
    packs.flatMap((pack): unknown[] => pack[part] ?? []) as Entries<Part>;
  const ghosts = all('ghosts');
  const haunts = ROUTE_IDS.map((route) => [
    route,
    [
      ...BUILT_IN.haunts[route],
      ...ghosts.filter(({ routes }) => routes?.includes(route)).map(({ id }) => id),
    ],
  ]);
  return {
    ...BUILT_IN,
    events: [...BUILT_IN.events, ...all('encounters')],
    lives: [...BUILT_IN.lives, ...all('lives')],
    enemies: {
      ...BUILT_IN.enemies,
      ...Object.fromEntries(ghosts.map(({ id, routes: _routes, ...enemy }) => [id, enemy])),
    },
    haunts: Object.fromEntries(haunts),
    pieces: [...BUILT_IN.pieces, ...all('pieces')],
    combinations: [...BUILT_IN.combinations, ...all('combinations')],
    floors: [...BUILT_IN.floors, ...all('floors')],
    edicts: [...BUILT_IN.edicts, ...all('edicts')],
  } as ContentData;
}

/** Pieces and combinations draw on one stock of ids. */
const stockOf = (part: PartId): PartId => (part === 'combinations' ? 'pieces' : part);

function* clashes(pack: Parts, earlier: readonly Pack[]): Generator<Fault> {
  const taken = new Map<string, (id: string) => Text>();
  function take(part: PartId, entries: readonly { id: string }[], how: Text, owner = ''): void {
    for (const { id } of entries) taken.set(`${stockOf(part)} ${id}`, () => fill(how, { id, pack: owner }));
  }
  const { events, lives, enemies, pieces, combinations, clauses, floors, edicts } = BUILT_IN;
  const own = {
    encounters: events,
    lives: [...lives, OLD_YAMA],
    ghosts: Object.keys(enemies).map((id) => ({ id })),
    pieces: [...pieces, ...clauses],
    combinations,
    floors: [...floors, ...MISSIONS],
    edicts,
  };
  for (const part of PART_IDS) {
    take(part, own[part], TAKEN.byGame);
    for (const other of earlier) take(part, other[part] ?? [], TAKEN.byPack, other.id);
  }
  for (const part of PART_IDS)
    for (const [index, { id }] of (pack[part] ?? []).entries()) {
      const problem = taken.get(`${stockOf(part)} ${id}`);
      if (problem) yield { path: [part, index, 'id'], problem: problem(id) };
      else take(part, [{ id }], TAKEN.twice);
    }
}

/** A pack may borrow the game's pictures and wardens, but never changes what the game's own things are. */
function* borrowings({ pieces = [], floors = [] }: Parts): Generator<Fault> {
  for (const [index, { picture, place }] of pieces.entries())
    if (picture && !BUILT_IN.pieces.some((own) => own.id === picture && own.place === place))
      yield { path: ['pieces', index, 'picture'], problem: fill(NO_PICTURE, { id: picture }) };
  for (const [index, { warden }] of floors.entries())
    if (Object.hasOwn(BUILT_IN.enemies, warden) && !BUILT_IN.floors.some((own) => own.warden === warden))
      yield { path: ['floors', index, 'warden'], problem: fill(NO_WARDEN, { id: warden }) };
}

/** Where a path into the merged content lies in the pack. Undefined if it lies in the game's own entries. */
function pathIn(pack: Parts, [list, key, ...rest]: Fault['path']): Fault['path'] | undefined {
  const index =
    list === 'enemies'
      ? (pack.ghosts ?? []).findIndex(({ id }) => id === key)
      : Number(key) - (BUILT_IN[list as keyof ContentData] as unknown[]).length;
  const part = list === 'enemies' ? 'ghosts' : list === 'events' ? 'encounters' : list;
  return index >= 0 ? [part, index, ...rest] : undefined;
}

/** What is wrong between a pack's entries and the rest. A pack may name its own things and the game's, and no other pack's. */
export function* mergingFaults(pack: Parts, earlier: readonly Pack[]): Generator<Fault> {
  const plain = [...clashes(pack, earlier), ...borrowings(pack)];
  const told = new Set(plain.map(({ path }) => path.join()));
  yield* plain;
  for (const fault of referenceFaults(withPacks([pack]))) {
    const path = pathIn(pack, fault.path);
    // A repeated id has been told of above, with its owner.
    if (path && path[2] !== 'id' && !told.has(path.join())) yield { ...fault, path };
  }
}
