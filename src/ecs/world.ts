import type { Pace } from '../data/time';
import type { Content } from '../rules/content';
import type { Stats } from '../rules/stats';
import type { Components } from './components';
import type { GameEvent } from './events';
import type { FleetCache } from './fleet/cache';
import type { Fleet } from './fleet/state';
import type { Ledger } from './ledger';
import type { Pieces } from './pieces/state';
import type { Realm } from './realm/state';
import type { Road } from './road/state';
import type { Ruler } from './ruler/state';
import type { Story } from './story/state';
import type { Streams } from './streams';
import type { EnemyPool } from './travel/enemies';
import type { Party } from './travel/party';
import type { Descent } from './ventures/state';

/** The whole state of one game: bitECS entities in `components`, and resources for what there is one of. */
export interface World {
  readonly content: Content;
  readonly components: Components;
  readonly seed: number;
  readonly pace: Pace;
  tick: number;
  /** The tick of the player's last command, from which the fleet's shift runs. */
  lastCommandAt: number;
  /** The latest calendar date that the game has been told of, as YYYY-MM-DD. */
  date: string | null;
  streams: Streams;
  ruler: Ruler;
  road: Road;
  realm: Realm;
  fleet: Fleet;
  story: Story;
  pieces: Pieces;
  /** Null in the story. */
  descent: Descent | null;
  ledger: Ledger;

  // The rest follows from the above or is only for onlookers, and is never saved.
  /** The index that bitECS keeps its entities in, which can count them without listing them. */
  readonly entityIndex: { readonly aliveCount: number };
  readonly parties: { readonly ruler: Party; readonly fleet: Party };
  readonly enemyPool: EnemyPool;
  readonly fleetCache: FleetCache;
  /** What the parties' kits were last made from. */
  kitKeys: { ruler: string; fleet: string };
  /** The ruler's stats, kept until one of their sources changes. */
  stats: Stats | null;
  /** Events not yet handed out by the game. */
  readonly outbox: GameEvent[];
  emit(event: GameEvent): void;
}

export function entityCount(world: World): number {
  return world.entityIndex.aliveCount;
}
