import type { StationId } from '../fleet/stations';
import { ROUTE_IDS, type GhostId, type RouteId } from '../ids';
import { CARVINGS } from '../pieces/carvings';
import { CLAUSES } from '../pieces/clauses';
import { COMBINATIONS } from '../pieces/combinations';
import { RELICS } from '../pieces/relics';
import type { Clause, Combination, Piece } from '../pieces/types';
import { WORKS } from '../pieces/works';
import { ENEMIES } from '../road/enemies';
import { EVENTS } from '../road/events';
import { LIVES } from '../road/lives';
import { ROUTES, type TileMix } from '../road/routes';
import { TRIGGERS, type Trigger } from '../road/triggers';
import type { EnemyDef, EventDef, Life } from '../road/types';
import { EDICTS } from '../ventures/edicts';
import { FLOORS } from '../ventures/floors';
import type { Edict, Floor } from '../ventures/types';

/** How the fleet's surroundings behave. */
export interface FleetSettings {
  weather: boolean;
  wraiths: boolean;
  /** Whether the fleet rests once its shift is over. */
  shifts: boolean;
  /** What each station passes in a game minute for each courier hired, in place of what its building gives. */
  flowPerCourier: Readonly<Record<StationId, number>> | null;
  /** The mix of every tile that couriers walk, in place of each road's and lane's own. */
  tiles: TileMix | null;
}

/** What a world is made with. It is plain data, so it can come from a file. */
export interface ContentData {
  events: readonly EventDef[];
  enemies: Readonly<Record<string, EnemyDef>>;
  /** The ghosts that walk each route. */
  haunts: Readonly<Record<RouteId, readonly string[]>>;
  lives: readonly Life[];
  triggers: readonly Trigger[];
  pieces: readonly Piece[];
  combinations: readonly Combination[];
  clauses: readonly Clause[];
  /** The story goes by the first of each depth, and the Long Descent draws among them. */
  floors: readonly Floor[];
  edicts: readonly Edict[];
  fleet: FleetSettings;
}

export const BUILT_IN: ContentData = {
  events: [...EVENTS.values()],
  enemies: ENEMIES,
  haunts: Object.fromEntries(ROUTE_IDS.map((route) => [route, ROUTES[route].ghosts])) as Record<
    RouteId,
    readonly GhostId[]
  >,
  lives: LIVES,
  triggers: TRIGGERS,
  pieces: [...CARVINGS, ...RELICS, ...WORKS],
  combinations: COMBINATIONS,
  clauses: CLAUSES,
  floors: FLOORS,
  edicts: EDICTS,
  fleet: { weather: true, wraiths: true, shifts: true, flowPerCourier: null, tiles: null },
};
