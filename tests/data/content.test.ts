/// <reference types="vite/client" />
import { describe, expect, test } from 'vitest';
import { PURSES } from '../../src/data/effects';
import {
  BUILDING_IDS,
  DEPTH_IDS,
  ENEMY_IDS,
  GHOST_IDS,
  GRADES,
  ITEM_IDS,
  SKILL_IDS,
  SPEAKER_IDS,
  TRAIT_IDS,
} from '../../src/data/ids';
import { DROPS } from '../../src/data/road/drops';
import { ENCOUNTERS } from '../../src/data/road/encounters';
import { EVENTS } from '../../src/data/road/events';
import { LIVES } from '../../src/data/road/lives';
import { ROUTES } from '../../src/data/road/routes';
import { TITLE_IDS } from '../../src/data/ruler/titles';
import { ACHIEVEMENT_IDS } from '../../src/data/story/achievements';
import { CHAPTERS } from '../../src/data/story/chapters';
import { DAILY_IDS } from '../../src/data/story/dailies';
import { ENDINGS } from '../../src/data/story/endings';
import { HANDBOOK } from '../../src/data/story/handbook';
import { OLD_YAMA } from '../../src/data/story/oldYama';
import { HIDDEN_QUEST_IDS, SIDE_QUEST_IDS, SIDE_QUESTS } from '../../src/data/story/quests';
import { SCRIPTS } from '../../src/data/story/scenes';
import type { Text } from '../../src/data/text';
import { FLOORS } from '../../src/data/ventures/floors';
import { MISSIONS } from '../../src/data/ventures/missions';
import { STATS, TALLIES } from '../../src/data/vocabulary';

/** Every object in a table, however deep, with the way to it. */
function objectsIn(root: unknown, seen = new Map<object, string>(), path = ''): Map<object, string> {
  if (typeof root !== 'object' || root === null || seen.has(root) || '_zod' in root) return seen;
  seen.set(root, path);
  for (const [key, value] of root instanceof Map ? root : Object.entries(root))
    objectsIn(value, seen, `${path} ${key}`);
  return seen;
}

const textsIn = (root: unknown) =>
  [...objectsIn(root)].filter(([each]) => 'zh' in each || 'en' in each) as [Text, string][];
const blanksOf = (words: string) => [...new Set(words.match(/\{\w+\}/g))].sort().join();
const repeats = (list: readonly unknown[]) => list.filter((each, index) => list.indexOf(each) !== index);

const TABLES = import.meta.glob('../../src/data/**/*.ts', { eager: true });
const TEXTS = textsIn(TABLES);
const textsWhere = (isWrong: (text: Text) => boolean) =>
  TEXTS.filter(([text]) => isWrong(text)).map(([, path]) => path);

describe('every text', () => {
  test('is in both languages', () => {
    expect(TEXTS.length).toBeGreaterThan(1500);
    expect(textsWhere(({ zh, en }) => !zh?.trim() || !en?.trim())).toEqual([]);
    const bare = (words: string) => words.replace(/\{\w+\}/g, '');
    expect(textsWhere(({ zh, en }) => /\p{Script=Han}/u.test(en) || /[a-z]{4}/.test(bare(zh)))).toEqual([]);
  });

  test('has the same blanks in both', () => {
    expect(textsWhere(({ zh, en }) => blanksOf(zh) !== blanksOf(en))).toEqual([]);
  });

  test('of a scene or a handbook page leaves no blank that the game would not fill', () => {
    const blanks = textsIn([
      SCRIPTS,
      HANDBOOK,
      Object.values(ENDINGS).map(({ scene, entry }) => [scene, entry]),
    ]).map(([{ en }]) => blanksOf(en));
    expect(new Set(blanks)).toEqual(new Set(['', '{name}', '{briber}']));
  });
});

test('every id in every table resolves', () => {
  const known: Record<string, readonly string[]> = {
    item: ITEM_IDS,
    building: BUILDING_IDS,
    skill: SKILL_IDS,
    title: TITLE_IDS,
    grade: GRADES,
    trait: TRAIT_IDS,
    speaker: SPEAKER_IDS,
    giver: SPEAKER_IDS,
    ghost: GHOST_IDS,
    summons: GHOST_IDS,
    ghosts: GHOST_IDS,
    boss: ENEMY_IDS,
    enemies: ENEMY_IDS,
    event: [...EVENTS.keys()],
    table: Object.keys(DROPS),
    tally: Object.keys(TALLIES),
    stat: Object.keys(STATS),
    purse: Object.keys(PURSES),
  };
  const references = [...objectsIn(TABLES)].flatMap(([holder, path]) =>
    Object.entries(holder).flatMap(([key, value]) =>
      key in known
        ? [value]
            .flat()
            .filter((id) => typeof id === 'string')
            .map((id) => ({ path, key, id }))
        : [],
    ),
  );
  expect(references.length).toBeGreaterThan(500);
  expect(references.filter(({ key, id }) => !known[key].includes(id))).toEqual([]);
});

describe('the story', () => {
  test('has twenty chapters, each with a goal, an opening and a closing that everyone hears', () => {
    expect([CHAPTERS.length, SCRIPTS.length]).toEqual([20, 20]);
    for (const { goals } of CHAPTERS) expect(goals.length).toBeGreaterThan(0);
    for (const scene of SCRIPTS.flatMap(Object.values)) expect(scene[0].when).toBeUndefined();
    expect(JSON.stringify(CHAPTERS)).not.toContain('rebirthWheel');
  });

  test('has at least twenty side quests, and no two quests of any kind share an id', () => {
    expect(SIDE_QUEST_IDS.length).toBeGreaterThanOrEqual(20);
    expect(repeats([...SIDE_QUEST_IDS, ...HIDDEN_QUEST_IDS, ...DAILY_IDS, ...ACHIEVEMENT_IDS])).toEqual([]);
  });

  test('only asks for ghosts that walk some road', () => {
    const walking = Object.values(ROUTES).flatMap(({ ghosts }) => ghosts);
    for (const { errand } of Object.values(SIDE_QUESTS))
      if ('ghost' in errand) expect(walking).toContain(errand.ghost);
  });

  test('gives each depth a rule, a layout and a warden of its own', () => {
    expect(repeats(FLOORS.map(({ terrain }) => String(terrain?.rule)))).toEqual([]);
    expect(repeats(FLOORS.map(({ layout }) => layout))).toEqual([]);
    expect(repeats(FLOORS.map(({ ploy }) => JSON.stringify(ploy?.phases ?? null)))).toEqual([]);
    expect(FLOORS.map(({ warden }) => warden)).toEqual(DEPTH_IDS.map((id) => `${id}Warden`));
  });

  test('closes every chapter from the fourth on a run of its own, and the last on three', () => {
    const later = CHAPTERS.map((_, index) => index + 1).slice(3);
    expect(MISSIONS.map(({ chapter }) => chapter)).toEqual([...later, 20, 20]);
  });
});

describe('the road', () => {
  test('has at least sixty lives, each with an id and a name of its own', () => {
    expect(LIVES.length).toBeGreaterThanOrEqual(60);
    expect(repeats([...LIVES, OLD_YAMA].flatMap(({ id, name }) => [id, name.zh, name.en]))).toEqual([]);
  });

  test('never forces sin on a ruler who can pay for nothing', () => {
    const stains = (effects: unknown): boolean =>
      /"yezhang","amount":[1-9]/.test(JSON.stringify(effects ?? []));
    const forced = [...EVENTS.values()].filter(
      ({ effects, options }) =>
        stains(effects) || options?.every((option) => option.cost || option.needs || stains(option.effects)),
    );
    expect(forced.map(({ id }) => id)).toEqual([]);
  });

  test('has at least twenty encounters with two options, and a free option in every event', () => {
    expect(ENCOUNTERS.length).toBeGreaterThanOrEqual(20);
    expect(repeats(ENCOUNTERS.map(({ id }) => id))).toEqual([]);
    expect(ENCOUNTERS.filter(({ options }) => options?.length !== 2).map(({ id }) => id)).toEqual([]);
    const priced = [...EVENTS.values()].filter(({ options }) =>
      options?.every(({ cost, needs }) => cost || needs),
    );
    expect(priced.map(({ id }) => id)).toEqual([]);
  });
});
