import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { gain } from '../../src/data/effects';
import { COURIER } from '../../src/data/fleet/couriers';
import { LANE_ORDERS, MANNER_IDS } from '../../src/data/fleet/orders';
import { ROAD_IDS, type RoadId } from '../../src/data/ids';
import { EVENTS } from '../../src/data/road/events';
import { LIVES } from '../../src/data/road/lives';
import { PHASE, TRAVELLERS } from '../../src/data/road/travellers';
import type { EventDef } from '../../src/data/road/types';
import { ACHIEVEMENT_IDS } from '../../src/data/story/achievements';
import { CHAPTERS } from '../../src/data/story/chapters';
import { HIDDEN_QUEST_IDS } from '../../src/data/story/quests';
import type { GameEvent } from '../../src/ecs/events';
import type { Party } from '../../src/ecs/travel/party';
import { layTiles, tilesOf } from '../../src/ecs/travel/tiles';
import { LIST, push, take } from '../../src/ecs/travel/worklists';
import type { World } from '../../src/ecs/world';
import type { Command } from '../../src/game/commands';
import { bareBuild, type Build } from '../../src/rules/pieces/build';
import { SPOTS, STRETCHES } from '../../src/rules/squares';
import { isBroken } from '../../src/systems/road/mending';
import { phaseOf, runOf } from '../../src/systems/road/situation';
import { playTurn } from '../../src/systems/schedule';
import { conditionsOn } from '../../src/systems/travel/conditions';
import { beginTrip } from '../../src/systems/travel/trips';
import { addLoot, boostRoll } from '../../src/systems/travel/vitals';
import { anyBuild } from '../support/builds';
import { contentWith, scenario } from '../support/scenario';

const TRIPS_A_GAME = 50;
const PURSE = { coins: 1_000_000, exp: 0, yinde: 100, yezhang: 300 };

/** An ambush with a prize that a courier can keep, and with a question left open behind it. */
const TOLL: EventDef = {
  ...EVENTS.get('straySoul')!,
  id: 'toll',
  effects: [
    {
      type: 'fight',
      enemies: ['boneDemon', 'rakshasa'],
      prize: [gain('coins', 70), gain('stamina', 9), { type: 'drop', table: 'book' }],
    },
  ],
};

/** `namedSouls`: the fresh have no trait that acts on the road. */
const CONTENT = contentWith({
  lives: LIVES.filter(({ trait }) => trait === 'fresh'),
  events: [...BUILT_IN.events, TOLL],
  triggers: [
    ...BUILT_IN.triggers,
    { on: 'roll', face: 2, effects: [{ type: 'boost', pips: 1 }] },
    { on: 'pass', tile: 'trap', effects: [gain('stamina', -35)] },
    { on: 'blow', act: 'drain', effects: [{ type: 'loot', coins: 3 }] },
  ],
});

type Game = ReturnType<ReturnType<typeof scenario>['start']>;
type Trace = { event: GameEvent; state: number[] }[];

/** Writes down all that a party is told, with the traveller's state at that moment. */
function traced(world: World, party: Party, traveller: number, walk: (trace: Trace) => void): Trace {
  const { Traveller, Dice, Fighter } = world.components;
  const { tell } = party;
  const trace: Trace = [];
  party.tell = (event) => {
    // `belongings`: the coins that the ruler puts in a purse, a courier carries as loot.
    const coins = Traveller.loot[traveller] + (tell ? world.ruler.coins - PURSE.coins : 0);
    const columns = [
      Traveller.square,
      Traveller.stamina,
      Traveller.cargo,
      Fighter.health,
      Dice.faces,
      Dice.chances,
      Traveller.base,
      Traveller.mult,
    ];
    trace.push({ event, state: [coins, ...columns.map((column) => column[traveller])] });
    tell?.(event);
    // `belongings`: a piece can carry the ruler to a second event within one command, where merit would tell.
    if (tell && event.type === 'walked') Object.assign(world.ruler, { ...PURSE, coins: world.ruler.coins });
  };
  walk(trace);
  party.tell = tell;
  return trace;
}

/** Gives the courier the ruler's contract, tiles and dice, and plays its turns as ticks do. */
function walkAsCourier(world: World): Trace {
  const { Traveller, Dice, Fighter, Courier } = world.components;
  const { ruler, fleet } = world.parties;
  const [courier] = fleet.members;
  layTiles(world, fleet, tilesOf(world, ruler));
  fleet.lit = ruler.lit;
  // `ownStats`: it borrows the ruler's.
  fleet.conditions = STRETCHES.map((stretch) => conditionsOn(world, ruler, stretch));
  beginTrip(world, fleet, courier, Traveller.square[ruler.entity]);
  for (const column of [
    Traveller.stamina,
    Traveller.cargo,
    Traveller.loot,
    Fighter.health,
    Dice.faces,
    Dice.chances,
  ])
    column[courier] = column[ruler.entity];
  Courier.road[courier] = ROAD_IDS.indexOf(runOf(world).plan as RoadId);
  return traced(world, fleet, courier, () => {
    while (Traveller.phase[courier] === PHASE.walking || Traveller.phase[courier] === PHASE.fighting) {
      push(fleet.work, Traveller.phase[courier], courier);
      playTurn(world, fleet);
    }
    for (const queue of [LIST.atBridge, LIST.atFerry]) take(fleet.work, queue);
  });
}

/** The commands that make the choices that the courier made. */
function choicesIn(trace: Trace): Command[] {
  return trace.flatMap(({ event }, at): Command[] => {
    if (event.type === 'rolled') return [{ type: 'roll' }];
    if (event.type === 'rested') return [{ type: 'rest' }];
    if (event.type === 'wayTaken') return [{ type: 'takeWay', way: event.way }];
    // A landing that a piece carried it to is asked nothing.
    if (event.type === 'landed')
      return trace.slice(0, at).findLast((each) => ['rolled', 'landed'].includes(each.event.type))!.event
        .type === 'rolled'
        ? [{ type: 'land' }]
        : [];
    if (event.type === 'eventEnded' && event.option !== null)
      return [{ type: 'choose', option: event.option }];
    if (event.type === 'struck' && event.by === 'ruler') return [{ type: 'attack', target: event.enemy }];
    return event.type === 'guarded' ? [{ type: 'guard' }] : [];
  });
}

/** Sends the commands, and after each undoes what the table of differences gives the ruler alone. */
function walkAsRuler({ world, play }: Game, commands: readonly Command[]): Trace {
  const { ruler } = world.parties;
  const broken = [...world.road.broken];
  // `incense`: enough is burnt that any turn can be won back.
  world.components.Traveller.turns[ruler.entity] = 50;
  return traced(world, ruler, ruler.entity, (trace) => {
    for (const command of commands) {
      const from = trace.length;
      play(command);
      // `incense`: a turn or a long fight burns none of a courier's, and a turn won back is pips.
      for (let at = trace.length - 1; at >= from; at--) {
        const { event } = trace[at];
        if (event.type !== 'incenseBurnt') continue;
        if (event.turns < 0) boostRoll(world, ruler, ruler.entity, -event.turns * COURIER.pipsPerTurn);
        const isOver = trace.slice(from, at).some((each) => each.event.type === 'fightEnded');
        if (event.turns < 0 || (['roll', 'rest', 'attack', 'guard'].includes(command.type) && !isOver))
          trace.splice(at, 1);
      }
      // `belongings` and `breaksTiles`
      if (phaseOf(world) !== 'receipt') addLoot(world, ruler.entity, world.ruler.coins - PURSE.coins);
      Object.assign(world.ruler, PURSE);
      world.road.broken = [...broken];
    }
  });
}

/** `skills`: the ruler knows none. The story is over, so that no reward falls in mid-trip. */
function arrange(seed: number, level: number, build: Build): Game {
  const game = scenario({ seed }, CONTENT)
    .level(level)
    .ruler({ ...PURSE, skills: {}, carried: [] })
    .seasoned()
    .tally('yellowSpringsRuns', 10)
    .tally('chapters', CHAPTERS.length)
    .built('naiheBridge')
    .couriers(1)
    // `belt`
    .edit((world) => (world.pieces.build = { ...build, belt: [] }))
    .edit(({ story }) => story.finished.push(...ACHIEVEMENT_IDS, ...HIDDEN_QUEST_IDS))
    .start();
  // `mostCargo` and `mostBoost`. The last difference, `lootShare`, only comes into it when the trip is paid.
  const { mostCargo, mostBoost } = TRAVELLERS.courier;
  Object.assign(game.world.parties.ruler, { rules: { ...TRAVELLERS.ruler, mostCargo, mostBoost } });
  return game;
}

/** The parts of the rules that a trip went through. */
function sightsIn(trace: Trace, world: World): string[] {
  const events = trace.map(({ event }) => event);
  return events.flatMap((event, at) => {
    if (event.type === 'fightBegan') return event.enemies.length > 1 ? 'pack' : [];
    if (event.type === 'pieceFired' || event.type === 'countSpilt') return event.type;
    if (event.type === 'enemySummoned' || event.type === 'rested' || event.type === 'guarded')
      return event.type;
    if (event.type === 'enemyActed')
      return event.intent === 'snatch' && event.result === 'hit' ? 'snatch' : [];
    if (event.type === 'walked') return event.forced ? 'forced' : [];
    if (event.type === 'landed') return isBroken(world, event.spot) ? 'broken' : [];
    if (event.type === 'eventEnded') return ['bargain', 'toll'].includes(event.event) ? event.event : [];
    if (event.type !== 'fightEnded') return [];
    const roll = events.slice(0, at).findLast((each) => each.type === 'rolled');
    return event.result === 'lost' ? 'lost' : roll?.again ? 'sixBeforeFight' : [];
  });
}

test('with the same contract, dice and choices, the ruler and a courier leave the same trace but for the table of differences', () => {
  const anyTrip = fc.record({
    route: fc.constantFrom(...ROAD_IDS),
    lane: fc.constantFrom(...LANE_ORDERS),
    manner: fc.constantFrom(...MANNER_IDS),
    broken: fc.array(fc.constantFrom(...SPOTS), { maxLength: 10 }),
  });
  const anyGame = fc.tuple(
    fc.nat(),
    fc.integer({ min: 5, max: 60 }),
    fc.oneof(fc.constant(bareBuild()), anyBuild),
    fc.array(anyTrip, { minLength: TRIPS_A_GAME, maxLength: TRIPS_A_GAME }),
  );
  const sights: Record<string, number> = {};
  fc.assert(
    fc.property(anyGame, ([seed, level, build, trips]) => {
      const game = arrange(seed, level, build);
      const { world } = game;
      for (const { route, lane, manner, broken } of trips) {
        Object.assign(world.fleet.orders, {
          manner,
          lanes: { yellowSprings: lane, lostForest: lane, rebirthRoad: lane },
        });
        world.fleetCache.options = [];
        world.road.broken = broken.map((spot) => ({ ...spot, until: 1 }));
        Object.assign(world.ruler, PURSE, {
          items: {},
          held: {},
          tallies: { ...world.ruler.tallies, kills: 0 },
        });
        game.play({ type: 'accept', contract: world.road.contracts[0].id, route });

        const asCourier = walkAsCourier(world);
        const asRuler = walkAsRuler(game, choicesIn(asCourier));
        // Comparing text first is many times quicker.
        if (JSON.stringify(asRuler) !== JSON.stringify(asCourier)) expect(asRuler).toEqual(asCourier);

        for (const sight of sightsIn(asCourier, world)) sights[sight] = (sights[sight] ?? 0) + 1;
        if (phaseOf(world) === 'judge') game.play({ type: 'judge', verdict: 'good' });
        game.play({ type: 'goOn' });
      }
    }),
    { seed: 12, numRuns: 40, endOnFailure: true },
  );
  const wanted = [
    'pack',
    'enemySummoned',
    'snatch',
    'guarded',
    'sixBeforeFight',
    'forced',
    'broken',
    'bargain',
    'toll',
    'rested',
    'lost',
    'pieceFired',
    'countSpilt',
  ];
  expect(wanted.filter((sight) => !(sights[sight] >= 10))).toEqual([]);
}, 120_000);
