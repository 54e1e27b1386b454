import { z } from 'zod';
import { BUILT_IN, type ContentData } from '../data/content/builtIn';
import { contentSchema } from '../data/content/schema';
import { ROUTE_IDS, type EnemyId, type RouteId } from '../data/ids';
import type { Pack } from '../data/pack/schema';
import type { Charm, Clause, Piece } from '../data/pieces/types';
import { INTENT_IDS } from '../data/road/enemies';
import { ROUTES } from '../data/road/routes';
import type { EnemyDef, EventDef, Life } from '../data/road/types';
import { OLD_YAMA } from '../data/story/oldYama';
import { MISSIONS } from '../data/ventures/missions';
import type { Floor, Mission } from '../data/ventures/types';

/** An enemy's entry, with the ids in it looked up. `index` is its number in columns. */
export interface EnemyKind extends EnemyDef {
  id: EnemyId;
  index: number;
  boss: boolean;
  /** Its acts, as indices into INTENT_IDS. */
  cycle: readonly number[];
}

export interface NumberedEvent extends EventDef {
  index: number;
}

/** Every group that one ghost can lead: a pack of its own kind, or itself with or without a companion. */
export interface Leader {
  alone: readonly EnemyKind[];
  packs: readonly (readonly EnemyKind[])[];
  pairs: readonly (readonly EnemyKind[])[];
}

/** Content that has been checked and indexed. Nothing changes it, so worlds can share one. */
export interface Content extends Pick<
  ContentData,
  'lives' | 'triggers' | 'pieces' | 'combinations' | 'clauses' | 'floors' | 'edicts' | 'fleet'
> {
  /** Those that it was made with, which a save carries. */
  packs: readonly Pack[];
  pieceById: ReadonlyMap<string, Piece>;
  clauseById: ReadonlyMap<string, Clause>;
  ventureById: ReadonlyMap<string, Floor | Mission>;
  /** Pieces, combinations and clauses together. A combination has its work's colour. */
  charmById: ReadonlyMap<string, Charm>;
  events: readonly NumberedEvent[];
  eventById: ReadonlyMap<string, NumberedEvent>;
  enemies: readonly EnemyKind[];
  enemyById: ReadonlyMap<string, EnemyKind>;
  haunts: ReadonlyMap<RouteId, readonly Leader[]>;
  /** The lives that contracts draw from, and the one that the story sends. */
  lifeById: ReadonlyMap<string, Life>;
}

function byId<Entry extends { id: string }>(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

/** Only on a dangerous route does a loner bring a companion. */
function leadersOf(ghosts: readonly EnemyKind[], route: RouteId): Leader[] {
  return ghosts.map((ghost) => ({
    alone: [ghost],
    packs: Array.from({ length: (ghost.pack ?? 1) - 1 }, (_, more) => Array<EnemyKind>(2 + more).fill(ghost)),
    pairs: ROUTES[route].danger > 0 ? ghosts.map((companion) => [ghost, companion]) : [],
  }));
}

/** Throws an error that names every fault, with its path. */
export function loadContent(unchecked: unknown, packs: readonly Pack[] = []): Content {
  const parsed = contentSchema.safeParse(unchecked);
  if (!parsed.success) throw new RangeError(`The content is wrong.\n${z.prettifyError(parsed.error)}`);
  const { data } = parsed;
  // Entries are given the fields that they lack, so that the systems see objects of one shape.
  const lacking = {
    chance: undefined,
    effects: undefined,
    options: undefined,
    usual: undefined,
    sparedBy: undefined,
    routes: undefined,
  };
  const events = data.events.map((event, index): NumberedEvent => ({ index, ...lacking, ...event }));
  const enemies = Object.entries(data.enemies).map(([id, enemy], index): EnemyKind => ({
    id: id as EnemyId,
    index,
    boss: data.floors.some(({ warden }) => warden === id),
    cycle: enemy.acts.map((act) => INTENT_IDS.indexOf(act)),
    summons: undefined,
    pack: undefined,
    figure: undefined,
    ...enemy,
  }));
  const enemyById = byId(enemies);
  const haunts = ROUTE_IDS.map((route): [RouteId, Leader[]] => [
    route,
    leadersOf(
      data.haunts[route].map((id) => enemyById.get(id)!),
      route,
    ),
  ]);
  const pieceById = byId(data.pieces);
  const combinations = data.combinations.map((each) => ({
    ...each,
    colour: pieceById.get(each.work)!.colour,
  }));
  return {
    ...data,
    packs,
    combinations,
    pieceById,
    clauseById: byId(data.clauses),
    ventureById: byId<Floor | Mission>([...data.floors, ...MISSIONS]),
    charmById: byId<Charm>([...data.pieces, ...combinations, ...data.clauses]),
    events,
    eventById: byId(events),
    enemies,
    enemyById,
    haunts: new Map(haunts),
    lifeById: byId([...data.lives, OLD_YAMA]),
  };
}

export function hauntsOf({ haunts }: Content, route: RouteId): readonly Leader[] {
  return haunts.get(route)!;
}

const groups = new WeakMap<readonly EnemyId[], { content: Content; group: EnemyKind[] }>();

/** The enemies that a list names. It is looked up once, since couriers meet the same lists again and again. */
export function groupOf(content: Content, ids: readonly EnemyId[]): readonly EnemyKind[] {
  if (groups.get(ids)?.content !== content)
    groups.set(ids, { content, group: ids.map((id) => content.enemyById.get(id)!) });
  return groups.get(ids)!.group;
}

let builtIn: Content | undefined;

/** The game's own content passes the same checks as any other, once. */
export function builtInContent(): Content {
  return (builtIn ??= loadContent(BUILT_IN));
}
