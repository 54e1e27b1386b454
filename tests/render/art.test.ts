import { describe, expect, test } from 'vitest';
import { PURSES, type Purse } from '../../src/data/effects';
import { BUILDING_IDS, ENEMY_IDS, ITEM_IDS, SKILL_IDS, SPEAKER_IDS, TRAIT_IDS } from '../../src/data/ids';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { RELICS } from '../../src/data/pieces/relics';
import type { Piece } from '../../src/data/pieces/types';
import { WORKS } from '../../src/data/pieces/works';
import { ACT_IDS } from '../../src/data/road/enemies';
import { TILE_KINDS } from '../../src/data/road/routes';
import {
  actIcon,
  bridgeDeck,
  buildingPicture,
  buildingStage,
  carvingMark,
  dieFace,
  piecePicture,
  placeParts,
  puppetOf,
  solidBounds,
  soulPuppet,
  stillOf,
  thingIcon,
  tileSeal,
  workPicture,
  type Picture,
} from '../../src/render/art';

const PUPPET_IDS = [...SPEAKER_IDS, ...ENEMY_IDS];

/** A picture's shapes without its colours, so that a recoloured copy does not pass for another picture. */
function shapesOf({ marks }: Picture): string {
  return marks.map((mark) => ('path' in mark ? mark.path : 'text' in mark ? mark.text : '')).join();
}

/** The ids whose picture is empty, is broken, or repeats an earlier one. */
function faulty<Id>(ids: readonly Id[], draw: (id: Id) => Picture, lookOf = shapesOf): Id[] {
  const pictures = ids.map(draw);
  const looks = pictures.map(lookOf);
  return ids.filter(
    (_, i) => pictures[i].marks.length === 0 || /NaN|undefined/.test(looks[i]) || looks.indexOf(looks[i]) < i,
  );
}

describe('everything has a picture of its own', () => {
  test('every enemy, boss and speaker', () => {
    expect(faulty(PUPPET_IDS, (id) => stillOf(puppetOf(id)))).toEqual([]);
  });

  test('every trait of soul', () => {
    expect(faulty(TRAIT_IDS, (trait) => stillOf(soulPuppet(trait, 'common')))).toEqual([]);
  });

  test('every item, skill and purse', () => {
    const ids = [...ITEM_IDS, ...SKILL_IDS, ...(Object.keys(PURSES) as Purse[])];
    expect(faulty(ids, thingIcon, ({ marks }) => JSON.stringify(marks))).toEqual([]);
  });

  test('every act, face of the die and tile, by shape and not by colour alone', () => {
    expect(faulty(ACT_IDS, actIcon)).toEqual([]);
    expect(faulty([1, 2, 3, 4, 5, 6], dieFace)).toEqual([]);
    expect(faulty(TILE_KINDS, (kind) => tileSeal(kind, 'zh'))).toEqual([]);
    expect(faulty(TILE_KINDS, (kind) => tileSeal(kind, 'en'))).toEqual([]);
  });

  test('every building, as a site and when built', () => {
    const cases = BUILDING_IDS.flatMap((id) => [0, 1].map((level) => ({ id, level })));
    expect(faulty(cases, ({ id, level }) => buildingPicture(id, level))).toEqual([]);
  });
});

describe('pieces', () => {
  const PIECES = [...CARVINGS, ...RELICS, ...WORKS];

  /** The pieces, after one of their place that has no drawing: any that falls back on its picture repeats it. */
  function afterStranger(pieces: readonly Piece[]): Piece[] {
    return [{ ...pieces[0], id: 'stranger' }, ...pieces];
  }

  test('each has a picture of its own, and a stranger has one too', () => {
    expect(faulty([CARVINGS, RELICS, WORKS].flatMap(afterStranger), piecePicture)).toEqual([]);
  });

  test('each carving has its own mark, and each work its own structure', () => {
    expect(faulty(afterStranger(CARVINGS.filter(({ cuts }) => !cuts)), carvingMark)).toEqual([]);
    expect(faulty(afterStranger(WORKS), workPicture)).toEqual([]);
  });

  test('each is framed by the square of an icon', () => {
    for (const piece of PIECES) expect(piecePicture(piece).bounds).toEqual(dieFace(1).bounds);
  });

  test.each(WORKS)('$id stands on the origin, about a tile wide', (work) => {
    const { x, y, width, height } = solidBounds(workPicture(work));
    expect(Math.abs(x + width / 2)).toBeLessThan(5);
    expect(Math.abs(y + height)).toBeLessThan(4);
    expect(width).toBeLessThan(60);
    expect(-y).toBeGreaterThan(40);
    expect(-y).toBeLessThan(70);
  });
});

describe('puppets', () => {
  test('each is jointed, and every part is pinned to one that it has', () => {
    for (const id of PUPPET_IDS) {
      const { parts } = puppetOf(id);
      const roles = parts.map((part) => part.role);
      expect(parts.length, id).toBeGreaterThanOrEqual(3);
      expect(
        parts.filter(({ parent }) => parent && !roles.includes(parent)),
        id,
      ).toEqual([]);
    }
  });

  test('a raised arm carries the lantern with it and leaves the head alone', () => {
    const ruler = puppetOf('ruler');
    const [rest, raised] = [placeParts(ruler, {}), placeParts(ruler, { armFront: -0.5 })];
    const [lantern, head] = ['lantern', 'head'].map((role) =>
      ruler.parts.findIndex((part) => part.role === role),
    );
    expect(raised[lantern].y).toBeLessThan(rest[lantern].y);
    expect(raised[head]).toEqual(rest[head]);
  });
});

describe('buildings', () => {
  const RISING = BUILDING_IDS.filter((id) => id !== 'rebirthWheel');

  test.each(RISING)('%s has five shapes, and ends taller than it began', (id) => {
    const levels = [0, 1, 2, 3, 4, 5, 6, 9].filter(
      (level) => level === 0 || buildingStage(id, level) > buildingStage(id, level - 1),
    );
    expect(levels).toHaveLength(5);
    expect(levels).toContain(3);
    expect(faulty(levels, (level) => buildingPicture(id, level))).toEqual([]);
    expect(solidBounds(buildingPicture(id, 9)).y).toBeLessThan(solidBounds(buildingPicture(id, 1)).y);
  });

  test.each([0, 1, 3, 6, 9])('the way over the bridge at level %i runs from bank to bank', (level) => {
    const [near, far] = [bridgeDeck(level, 0), bridgeDeck(level, 1)];
    expect(far.x).toBe(-near.x);
    expect(near.y).toBeCloseTo(0);
    expect(far.y).toBeCloseTo(0);
  });
});
