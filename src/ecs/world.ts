import { createWorld as createEntityStore } from 'bitecs';
import type { Pace } from '../data/time';
import type { StatId } from '../data/vocabulary';
import { createComponents, type Components } from './components';
import type { GameEvent } from './events';
import { createDepot, type Depot } from './fleet/depot';
import { newFleet, type Fleet } from './fleet/state';
import type { Ledger } from './ledger';
import { newRealm, type Realm } from './realm/state';
import { newRoad, type Road } from './road/state';
import type { Ruler } from './ruler/state';
import { newStory, type Story } from './story/state';
import { seedStreams, type Streams } from './streams';

/** The whole state of one game: bitECS entities in `components`, and resources for what there is one of. */
export interface World {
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
  ledger: Ledger;
  /** Derived figures, kept until one of their sources changes. Never saved. */
  readonly figures: Map<StatId, number>;
  /** The fleet's entities, work lists and tables. Rebuilt on load, and never saved. */
  readonly depot: Depot;
  /** Events not yet handed out by the game. Never saved. */
  readonly outbox: GameEvent[];
  emit(event: GameEvent): void;
}

export function createWorld(seed: number, pace: Pace, ruler: Ruler): World {
  const outbox: GameEvent[] = [];
  return createEntityStore<World>({
    components: createComponents(),
    seed,
    pace,
    tick: 0,
    lastCommandAt: 0,
    date: null,
    streams: seedStreams(seed),
    ruler,
    road: newRoad(),
    realm: newRealm(),
    fleet: newFleet(),
    story: newStory(),
    ledger: [],
    figures: new Map(),
    depot: createDepot(),
    outbox,
    emit: (event: GameEvent): void => void outbox.push(event),
  });
}
