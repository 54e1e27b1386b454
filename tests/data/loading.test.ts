import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { contentSchema } from '../../src/data/content/schema';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import type { EnemyId } from '../../src/data/ids';
import { ENCOUNTERS } from '../../src/data/road/encounters';
import { ENEMIES } from '../../src/data/road/enemies';
import { LIVES } from '../../src/data/road/lives';
import type { EventDef } from '../../src/data/road/types';
import { t } from '../../src/data/text';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { courierView } from '../../src/game/fleet/courier';
import { logView } from '../../src/game/road/views/events';
import { openSession, type Session } from '../../src/game/session';
import { loadContent, type Content } from '../../src/rules/content';
import { contentWith, scenario } from '../support/scenario';

const [ENCOUNTER] = ENCOUNTERS;
const ghosts = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `ghost${n}`,
      { ...ENEMIES.yaksha, name: t(`鬼${n}`, `Ghost ${n}`) },
    ]),
  );
const encounters = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    ...ENCOUNTER,
    id: `meeting${n}`,
    name: t(`遇${n}`, `Meeting ${n}`),
  }));
const everywhere = (ids: string[]) => ({
  yellowSprings: ids,
  lostForest: ids,
  rebirthRoad: ids,
  descent: ids,
});
const withEvent = (event: Partial<EventDef>) => ({
  events: [...BUILT_IN.events, { ...ENCOUNTER, id: 'new', ...event }],
});

const CROWDED = {
  events: [...BUILT_IN.events, ...encounters(600)],
  enemies: { ...ENEMIES, ...ghosts(600) },
  haunts: everywhere(['ghost598', 'ghost599']),
};

function busy(content?: Content) {
  const game = scenario({}, content).built('ghostGate', 5).built('naiheBridge', 10).couriers(99).start();
  game.advance(2 * TICKS_PER_HOUR);
  return game;
}

const turnsOf = (game: Session) => Array.from({ length: 99 }, (_, seat) => game.look(courierView, seat)!);
const enemiesIn = (game: Session) =>
  turnsOf(game).map(({ enemies }) => enemies.map(({ name, health }) => `${name.en} ${health}`));

test('the game’s own content comes through its schema with nothing lost, also as JSON', () => {
  expect(contentSchema.parse(JSON.parse(JSON.stringify(BUILT_IN)))).toEqual(BUILT_IN);
});

test('the six-hundredth ghost and encounter are met like the first', () => {
  const game = busy(contentWith(CROWDED));
  const met = new Set<string | undefined>();
  for (let turn = 0; turn < 20; turn++) {
    game.advance(TURN_TICKS);
    for (const { what } of turnsOf(game)) met.add(what?.en);
  }
  expect(met).toContain('Ghost 599');
  expect([...met].filter((name) => /^Meeting 5\d\d$/.test(name ?? '')).length).toBeGreaterThan(3);
});

test('two worlds with different content run side by side, each as it would alone', () => {
  const contents = [undefined, contentWith(CROWDED)];
  const alone = contents.map((content) => {
    const game = busy(content);
    game.advance(10 * TURN_TICKS);
    return game.hash();
  });
  const together = contents.map(busy);
  for (let tick = 0; tick < 10 * TURN_TICKS; tick++) for (const game of together) game.advance(1);
  expect(together.map((game) => game.hash())).toEqual(alone);
  expect(alone[0]).not.toBe(alone[1]);
});

describe('a save names things by id', () => {
  test('so it opens the same under content that numbers them otherwise', () => {
    const game = busy();
    const renumbered = contentWith({
      events: [...encounters(300), ...BUILT_IN.events],
      enemies: { ...ghosts(300), ...ENEMIES },
    });
    const opened = openSession(game.save(), renumbered);
    expect(enemiesIn(game).flat().length).toBeGreaterThan(5);
    expect(enemiesIn(opened)).toEqual(enemiesIn(game));
    expect(opened.hash()).toBe(game.hash());
  });

  test('so an event that is taken out is walked past, and its page in the log is kept', () => {
    const game = scenario().carrying(3).meeting('honestFind').meeting('straySoul').start();
    const without = contentWith({
      events: BUILT_IN.events.filter(({ id }) => id !== 'straySoul' && id !== 'honestFind'),
    });
    const opened = openSession(game.save(), without);
    expect([game.view().phase, opened.view().phase]).toEqual(['event', 'roll']);
    expect(opened.look(logView)).toEqual([]);
    expect(openSession(opened.save()).look(logView)).toMatchObject([{ id: 'honestFind' }]);
  });

  test('so a ghost or a life that is missing is named', () => {
    expect(() => openSession(busy(contentWith(CROWDED)).save())).toThrow(/the game has no "ghost59\d"/);
    const fewer = contentWith({ lives: LIVES.filter(({ trait }) => trait !== 'fresh') });
    expect(() => openSession(scenario().carrying(3).start().save(), fewer)).toThrow(
      /road\.souls\.0\.life is wrong: the game has no/,
    );
  });
});

test.each<[string, object]>([
  ['“ambush” is used twice', withEvent({ id: 'ambush' })],
  ['there is no enemy “dragon”', withEvent({ effects: [{ type: 'fight', enemies: ['dragon' as EnemyId] }] })],
  ['there is no enemy “dragon”', { haunts: everywhere(['dragon']) }],
  ['there is no enemy “wraith”', { enemies: { ...ENEMIES, wraith: undefined } }],
  ['there is no event “later” with options', withEvent({ effects: [{ type: 'event', event: 'later' }] })],
  ['the sequels of “new” lead back to it', withEvent({ effects: [{ type: 'event', event: 'new' }] })],
  [
    'one option must be free',
    withEvent({ options: [ENCOUNTER.options![0]].map((option) => ({ ...option, cost: { coins: 1 } })) }),
  ],
  [
    'descent needs an encounter',
    {
      events: BUILT_IN.events.filter(
        ({ kind, routes }) => kind !== 'encounter' || (routes && !routes.includes('descent')),
      ),
    },
  ],
  ['at triggers[0].effects[0].type', { triggers: [{ on: 'roll', effects: [{ type: 'fight' }] }] }],
  ['the shares must add up to 100', { fleet: { ...BUILT_IN.fleet, tiles: { fight: 50 } } }],
])('wrong content is refused: %s', (problem, parts) => {
  expect(() => loadContent(JSON.parse(JSON.stringify({ ...BUILT_IN, ...parts })))).toThrow(problem);
});
