import {
  createEntityIndex,
  createWorld as createEntityStore,
  query,
  registerComponents,
  type EntityId,
} from 'bitecs';
import { TRAVELLERS, type TravellerRules } from '../data/road/travellers';
import { START } from '../data/ruler/growth';
import type { Pace } from '../data/time';
import { createComponents } from '../ecs/components';
import type { GameEvent } from '../ecs/events';
import { createFleetCache } from '../ecs/fleet/cache';
import { newFleet } from '../ecs/fleet/state';
import { newRealm } from '../ecs/realm/state';
import { newRoad } from '../ecs/road/state';
import type { Ruler } from '../ecs/ruler/state';
import { newStory } from '../ecs/story/state';
import { seedStreams, setStreams, type AllStreams } from '../ecs/streams';
import { spawnWith } from '../ecs/travel/components';
import { createEnemyPool, stockEnemies } from '../ecs/travel/enemies';
import type { Party } from '../ecs/travel/party';
import { spawnTiles } from '../ecs/travel/tiles';
import { createWorklists } from '../ecs/travel/worklists';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { chronicle } from './road/chronicle';
import { triggersFor } from './triggers';

export interface Founding {
  seed: number;
  pace: Pace;
  ruler: Ruler;
  content: Content;
}

function createParty(
  world: World,
  entity: EntityId,
  tag: object,
  rules: TravellerRules,
  tell: Party['tell'],
): Party {
  return {
    entity,
    rules,
    members: query(world, [tag]),
    tiles: spawnTiles(world, entity),
    work: createWorklists(1),
    conditions: [],
    triggers: triggersFor(world.content, rules),
    tell,
    met: { events: 0, fights: 0 },
  };
}

/** Empties a world of its entities and of all that one life has made, and puts a ruler in it. */
export function beginLife(world: World, ruler: Ruler, streams: AllStreams): void {
  const [components, entityIndex] = [createComponents(), createEntityIndex()];
  createEntityStore(world, entityIndex);
  Object.assign(world, {
    components,
    entityIndex,
    ruler,
    road: newRoad(),
    realm: newRealm(),
    fleet: newFleet(),
    story: newStory(),
    ledger: [],
    enemyPool: createEnemyPool(),
    fleetCache: createFleetCache(),
    stats: null,
  });
  const { Traveller, Dice, Fighter, Enemy, Ruler, Courier } = components;
  // bitECS keeps a mask for every entity for each 31 components, so those of the many go in the first.
  registerComponents(world, [Traveller, Dice, Fighter, Enemy, Courier]);
  const traveller = spawnWith(world, Traveller, Dice, Fighter, Ruler);
  Traveller.stamina[traveller] = START.stamina;
  Object.assign(world, {
    parties: {
      ruler: createParty(world, traveller, Ruler, TRAVELLERS.ruler, (event) => chronicle(world, event)),
      fleet: createParty(world, spawnWith(world), Courier, TRAVELLERS.courier, null),
    },
  });
  setStreams(world, streams);
  stockEnemies(world, 0);
}

export function createWorld({ seed, pace, ruler, content }: Founding): World {
  const outbox: GameEvent[] = [];
  const emit = (event: GameEvent): void => void outbox.push(event);
  const world = { content, seed, pace, tick: 0, lastCommandAt: 0, date: null, outbox, emit } as World;
  beginLife(world, ruler, seedStreams(seed));
  return world;
}
