import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { packJsonSchema } from '../../scripts/packSchema';
import { createGame, loadGame } from '../../src';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { figureSchema } from '../../src/data/content/figure';
import { ENTRY_SCHEMAS, type PartId } from '../../src/data/pack/parts';
import { t } from '../../src/data/text';
import { newSession, openReplay, record } from '../../src/game';
import { puppetOf } from '../../src/render/art';
import { contentOf, fieldOf, PackError, readPack } from '../../src/save/pack';
import { codeOf } from '../../src/save/text/code';
import { floorAt } from '../../src/systems/ventures/plans';

const FILE = readFileSync('packs/qingming.json', 'utf8');
const QINGMING = JSON.parse(FILE);
const WORDS = t('字', 'Word');
const ENVELOPE = { format: 'underworld-pack', version: 1, id: 'lamps', name: WORDS };
const START = { name: '孟婆', seed: 7 };

const encounter = (id: string, ...effects: object[]) => ({
  id,
  name: WORDS,
  text: WORDS,
  options: [{ label: WORDS, text: WORDS, effects }],
});
const ghost = (id: string, more = {}) => ({ id, name: WORDS, about: WORDS, acts: ['strike'], ...more });
const opens = (event: string) => ({ type: 'event', event });

function faultsOf(parts: object, earlier: object[] = []): string[] {
  try {
    contentOf([...earlier, { ...ENVELOPE, ...parts }]);
    return [];
  } catch (error) {
    return (error as PackError).faults.map(({ path, problem }) => `${fieldOf(path)}: ${problem.en}`);
  }
}

function played(options: Parameters<typeof createGame>[0], commands: number) {
  const game = createGame(options);
  const events = Array.from({ length: commands }, () => game.dispatch(game.actions()[0]));
  return { game, trace: JSON.stringify(events) };
}

describe('a game with packs', () => {
  const crowd = {
    ...ENVELOPE,
    encounters: Array.from({ length: 300 }, (_, n) => encounter(`lamp${n}`)),
    ghosts: Array.from({ length: 30 }, (_, n) => ghost(`moth${n}`, { routes: ['yellowSprings'] })),
  };

  test('meets their encounters and ghosts, and its save opens whole without them', () => {
    const { game, trace } = played({ ...START, packs: [crowd, QINGMING] }, 400);
    expect(trace).toMatch(/"event":"lamp\d+"/);
    expect(trace).toMatch(/"kind":"moth\d+"/);
    contentOf([QINGMING]);
    const wrapped = JSON.stringify(JSON.parse(game.save()), null, 2).replace(/(.{70})/g, '$1\r\n');
    for (const text of [game.save(), codeOf(game.save()), wrapped])
      expect(loadGame(text).hash()).toBe(game.hash());
  });

  test('is recorded with them', () => {
    const start = { ...START, packs: [QINGMING] };
    const session = newSession(start);
    const replay = record(session, start);
    for (let step = 0; step < 50; step++) session.dispatch(session.actions()[0]);
    const { playback } = openReplay(Buffer.from(replay()));
    if (!('played' in playback)) throw new Error(playback.problem.en);
    while (!playback.played.done()) playback.played.step();
    expect(playback.played.hash()).toBe(session.hash());
  });

  test('has another hash, unless they add nothing', () => {
    const plain = createGame(START);
    const translation = { language: 'fr', messages: { Roll: 'Lancer' } };
    expect(createGame({ ...START, packs: [{ ...ENVELOPE, translation }] }).save()).toBe(plain.save());
    expect(JSON.parse(plain.save())).not.toHaveProperty('packs');
    expect(createGame({ ...START, packs: [QINGMING] }).hash()).not.toBe(plain.hash());
  });

  test('finds their floors in some Long Descents, and never in the story', () => {
    const floors = (mode: 'story' | 'descent') =>
      new Set(
        [1, 2, 3, 4, 5, 6, 7, 8].map(
          (seed) => newSession({ ...START, seed, mode, packs: [QINGMING] }).look(floorAt, 'ironTree').id,
        ),
      );
    expect(floors('descent')).toEqual(new Set(['ironTree', 'unsweptHill']));
    expect(floors('story')).toEqual(new Set(['ironTree']));
  });

  test('has their edicts after the game’s own', () => {
    const descent = { ...START, mode: 'descent', edict: BUILT_IN.edicts.length + 1 } as const;
    expect(loadGame(createGame({ ...descent, packs: [QINGMING] }).save()).view().ended).toBe(false);
    expect(() => createGame(descent)).toThrow('edict must be');
  });

  test('is refused by name if its packs were damaged in the save', () => {
    const fields = JSON.parse(createGame({ ...START, packs: [QINGMING] }).save());
    fields.packs.data = fields.packs.data.slice(0, 400);
    expect(() => loadGame(JSON.stringify(fields))).toThrow('packs.data is wrong');
  });
});

describe('a wrong pack', () => {
  const [floor] = QINGMING.floors;
  test.each<[string, object]>([
    ['encounters.0.id: the game already has “ambush”', { encounters: [encounter('ambush')] }],
    ['ghosts.1.id: “moth” is used twice', { ghosts: [ghost('moth'), ghost('moth')] }],
    ['ghosts.0.id: JavaScript keeps this word for itself', { ghosts: [ghost('constructor')] }],
    ['ghosts.0.summons: there is no enemy “dragon”', { ghosts: [ghost('moth', { summons: 'dragon' })] }],
    ['ghosts.0.health: it can be 10 at most, not 11', { ghosts: [ghost('moth', { health: 11 })] }],
    ['ghosts.0.helth: there is no such field', { ghosts: [ghost('moth', { helth: 2 })] }],
    [
      'ghosts.0.figure.tail: it must be one of fox, whip, not "long"',
      { ghosts: [ghost('moth', { figure: { tail: 'long' } })] },
    ],
    ['encounters.0: the sequels of “a” lead back to it', { encounters: [encounter('a', opens('a'))] }],
    [
      'encounters.0.usual: there is no option 1, counting from 0',
      { encounters: [{ ...encounter('a'), usual: 1 }] },
    ],
    [
      'encounters.0.options.0.effects.0.enemies.0: “iceWarden” is a warden, and is only met at the end of its floor',
      { encounters: [encounter('a', { type: 'fight', enemies: ['iceWarden'] })] },
    ],
    [
      'floors.0.warden: “wraith” is a ghost of the road, and cannot be a warden',
      { floors: [{ ...floor, terrain: null, warden: 'wraith' }] },
    ],
    [
      'pieces.0.picture: the game has no piece “inn” for the same place',
      { pieces: [{ ...QINGMING.pieces[0], picture: 'inn' }] },
    ],
    [
      'pieces.0.line.en: its triggers have no figure for {1}',
      { pieces: [{ ...QINGMING.pieces[0], line: t('{0}', '{1}') }] },
    ],
    ['edicts: its length can be 5 at most, not 6', { edicts: Array(6).fill(QINGMING.edicts[0]) }],
  ])('is refused: %s', (fault, parts) => expect(faultsOf(parts)).toEqual([fault]));

  test('has every fault told at once, and none that only follows from another', () => {
    const encounters = [{ ...encounter('a'), text: 5 }, encounter('b', opens('a'), opens('c'))];
    expect(
      faultsOf({ encounters, ghosts: [ghost('rainWalker')] }, [QINGMING]).map((fault) => fault.split(':')[0]),
    ).toEqual(['encounters.0.text', 'ghosts.0.id', 'encounters.1.options.0.effects.1.event']);
    expect(faultsOf({ ghosts: [ghost('rainWalker')] }, [QINGMING])[0]).toContain(
      'the pack qingming already has',
    );
  });

  test('is refused past each limit', () => {
    const many = Array.from({ length: 9 }, (_, n) => ({ ...ENVELOPE, id: `pack${n}` }));
    expect(() => contentOf(many)).toThrow('at most 8 packs');
    expect(() => contentOf([QINGMING, QINGMING])).toThrow('Two packs have the id qingming');
    expect(() => contentOf([{ ...ENVELOPE, author: 'x'.repeat(3e6) }])).toThrow('at most 2 MB');
    expect(() => contentOf([{ ...ENVELOPE, lives: Array(60_000).fill(0) }])).toThrow('too many values');
    expect(() => contentOf(QINGMING)).toThrow('packs must be a list');
  });

  test('is refused as a pack or plays, whatever one value is changed to', () => {
    const paths = (value: unknown, path: string[] = []): string[][] =>
      typeof value === 'object' && value && !('zh' in value)
        ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...paths(inner, [...path, key])])
        : [];
    const values = fc.constantFrom<unknown>(
      null,
      0,
      -1,
      1e300,
      '',
      'wisp',
      '__proto__',
      [],
      {},
      [null],
      true,
    );
    const isHandled = (path: string[], value: unknown): boolean => {
      const pack = JSON.parse(FILE);
      path.slice(0, -1).reduce((holder, key) => holder[key], pack)[path.at(-1)!] = value;
      try {
        return loadGame(played({ ...START, packs: [pack] }, 5).game.save()).view().name === START.name;
      } catch (error) {
        return error instanceof PackError;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...paths(QINGMING)), values, isHandled), { seed: 1, numRuns: 60 });
  });
});

test('a pack as editors save it reads like a clean one', () => {
  const edited = `\ufeff// Mine\n${FILE.replace(/\}\s*$/, ', /* the end */ }')}`.replaceAll('\n', '\r\n');
  for (const file of [
    Buffer.from(edited),
    Buffer.from(edited, 'utf16le'),
    Buffer.from(`\`\`\`json\n${FILE}\`\`\`\n`),
  ])
    expect(readPack(file)).toEqual(readPack(Buffer.from(FILE)));
});

test('the game’s own content could have come from a pack', () => {
  const own: Record<PartId, readonly object[]> = {
    ...BUILT_IN,
    encounters: BUILT_IN.events.filter(({ chance }) => chance === undefined),
    ghosts: Object.entries(BUILT_IN.enemies).map(([id, enemy]) => ({ id, ...enemy })),
    floors: BUILT_IN.floors.filter(({ depth }) => depth !== 'rift'),
  };
  for (const [part, schema] of Object.entries(ENTRY_SCHEMAS))
    expect(z.array(schema).safeParse(own[part as PartId]).error?.issues, part).toBeUndefined();
});

test('the JSON Schema takes the example and the manual’s pack, and not a misspelt field', () => {
  const schema = z.fromJSONSchema(packJsonSchema());
  const manual = /```json\n(.*?)```/s.exec(readFileSync('docs/packs.md', 'utf8'))![1];
  expect(readPack(Buffer.from(manual)).encounters).toHaveLength(1);
  const packs = [QINGMING, JSON.parse(manual), { ...ENVELOPE, ghosts: [ghost('moth', { helth: 2 })] }];
  expect(packs.map((pack) => schema.safeParse(pack).success)).toEqual([true, true, false]);
});

test('every word of a figure makes a puppet of its own', () => {
  const { outfit, face, holds, back, tail, cloth, wears } = figureSchema.shape;
  const figures = [
    ...Object.entries({ outfit, face, holds, back, tail, cloth }).flatMap(([field, words]) =>
      words.unwrap().options.map((word) => ({ pattern: 'dot' as const, [field]: word })),
    ),
    ...wears.unwrap().element.options.map((word) => ({ wears: [word] })),
  ];
  const drawn = new Set(figures.map((figure) => JSON.stringify(puppetOf('wisp', figure))));
  // The outfit, the face and the cloth each have a word for what a figure has anyway.
  expect(drawn.size).toBe(figures.length - 2);
});
