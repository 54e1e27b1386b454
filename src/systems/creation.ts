import {
  createEntityIndex,
  createWorld as createEntityStore,
  query,
  registerComponents,
  type EntityId,
} from 'bitecs';
import { TRAVELLERS } from '../data/road/travellers';
import { START } from '../data/ruler/growth';
import type { Pace } from '../data/time';
import { createComponents } from '../ecs/components';
import type { GameEvent } from '../ecs/events';
import { createFleetCache } from '../ecs/fleet/cache';
import { newFleet } from '../ecs/fleet/state';
import { newPieces } from '../ecs/pieces/state';
import { newRealm } from '../ecs/realm/state';
import { newRoad } from '../ecs/road/state';
import type { Ruler } from '../ecs/ruler/state';
import { newStory } from '../ecs/story/state';
import { seedStreams, setStreams } from '../ecs/streams';
import { spawnWith } from '../ecs/travel/components';
import { createEnemyPool, stockEnemies } from '../ecs/travel/enemies';
import type { Party } from '../ecs/travel/party';
import { spawnTiles } from '../ecs/travel/tiles';
import { createWorklists } from '../ecs/travel/worklists';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { laneLights } from '../rules/pieces/layout';
import { SPOTS } from '../rules/squares';
import { BY_ORDERS } from './fleet/choices';
import { endCouriersTrip } from './fleet/crossings';
import { kitFor, outfittingOf } from './pieces/kit';
import { chronicle } from './road/chronicle';
import { arrive, fail } from './road/ending';
import { courierOutfit, rulerOutfit } from './travel/conditions';

export interface Founding {
  seed: number;
  pace: Pace;
  ruler: Ruler;
  content: Content;
}

/** What sets one party apart from another. */
export type Charter = Pick<Party, 'rules' | 'tell' | 'outfit' | 'pilot' | 'endTrip'>;

function createParty(world: World, entity: EntityId, tag: object, charter: Charter): Party {
  return {
    entity,
    ...charter,
    members: query(world, [tag]),
    tiles: spawnTiles(world, entity),
    work: createWorklists(1),
    conditions: [],
    kit: kitFor(world.content, charter.rules, outfittingOf(world)),
    ground: null,
    lit: laneLights(0, 0),
    landings: new Float64Array(SPOTS.length),
    met: { events: 0, fights: 0 },
  };
}

export const COURIERS: Charter = {
  rules: TRAVELLERS.courier,
  tell: null,
  outfit: ({ fleet }, stretch) => courierOutfit(fleet, stretch),
  pilot: BY_ORDERS,
  endTrip: endCouriersTrip,
};

function inPerson(world: World): Charter {
  return {
    rules: TRAVELLERS.ruler,
    tell: (event) => chronicle(world, event),
    outfit: rulerOutfit,
    pilot: null,
    endTrip: (_world, _ruler, end) => (end === 'arrived' ? arrive(world) : fail(world, end)),
  };
}

/** Gives a world its two parties, and the ruler who is one of them. */
function populate(world: World): void {
  const { Traveller, Dice, Fighter, Enemy, Ruler, Courier } = world.components;
  // bitECS keeps a mask for every entity for each 31 components, so those of the many go in the first.
  registerComponents(world, [Traveller, Dice, Fighter, Enemy, Courier]);
  const traveller = spawnWith(world, Traveller, Dice, Fighter, Ruler);
  Traveller.stamina[traveller] = START.stamina;
  Object.assign(world, {
    parties: {
      ruler: createParty(world, traveller, Ruler, inPerson(world)),
      fleet: createParty(world, spawnWith(world), Courier, COURIERS),
    },
  });
  setStreams(world, seedStreams(world.seed));
  stockEnemies(world, 0);
}

export function createWorld({ seed, pace, ruler, content }: Founding): World {
  const [outbox, entityIndex] = [[] as GameEvent[], createEntityIndex()];
  // V8 keeps an object that is given many fields later as a hash table, so this has them all from the start.
  const world: World = {
    components: createComponents(),
    entityIndex,
    content,
    seed,
    pace,
    tick: 0,
    lastCommandAt: 0,
    date: null,
    ruler,
    road: newRoad(),
    realm: newRealm(),
    fleet: newFleet(),
    story: newStory(),
    pieces: newPieces(),
    descent: null,
    ledger: [],
    kitKeys: { ruler: '', fleet: '' },
    enemyPool: createEnemyPool(),
    fleetCache: createFleetCache(),
    stats: null,
    outbox,
    emit: (event) => void outbox.push(event),
    parties: undefined!,
    streams: undefined!,
  };
  createEntityStore(world, entityIndex);
  populate(world);
  return world;
}
