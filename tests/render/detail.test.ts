import { expect, test } from 'vitest';
import { Governor } from '../../src/render/detail';

function run(governor: Governor, frames: number, milliseconds: number): string {
  for (let frame = 0; frame < frames; frame++) governor.note(milliseconds);
  return governor.level;
}

test('a GPU starts with the full picture and keeps it through one long frame', () => {
  const governor = new Governor(true);
  run(governor, 1, 900);
  expect(run(governor, 400, 16.7)).toBe('full');
});

test('a few slow frames are forgiven, but not one in every four', () => {
  const levelWith = (oneIn: number) => {
    const governor = new Governor(true);
    for (let frame = 1; frame <= 40; frame++) governor.note(frame % oneIn === 0 ? 50 : 16.7);
    return governor.level;
  };
  expect([levelWith(8), levelWith(4)]).toEqual(['full', 'medium']);
});

test('slow frames lower the detail a step at a time', () => {
  const governor = new Governor(true);
  expect([run(governor, 40, 40), run(governor, 40, 40), run(governor, 40, 40)]).toEqual([
    'medium',
    'low',
    'low',
  ]);
});

test('without a GPU the detail starts low, and smooth frames earn medium but no more', () => {
  const governor = new Governor(false);
  expect([governor.level, run(governor, 4000, 16.7)]).toEqual(['low', 'medium']);
});

test('a level that has failed takes longer to earn again', () => {
  const governor = new Governor(false);
  expect([
    run(governor, 240, 16.7),
    run(governor, 40, 40),
    run(governor, 240, 16.7),
    run(governor, 720, 16.7),
  ]).toEqual(['medium', 'low', 'low', 'medium']);
});

/** Runs a device that takes `drawnMs` over a frame at each level, and `idleMs` over one that is not drawn. */
function levelsOn(governor: Governor, idleMs: number, drawnMs: Record<string, number>): string[] {
  const levels = new Set<string>();
  for (let frame = 0; frame < 600; frame++) {
    governor.note(governor.isResting ? idleMs : drawnMs[governor.level]);
    levels.add(governor.level);
  }
  return [...levels];
}

test('a phone that holds itself to 30 frames a second keeps its detail, unless it cannot draw even those', () => {
  expect(levelsOn(new Governor(true), 33.3, { full: 33.3 })).toEqual(['full']);
  expect(levelsOn(new Governor(true), 33.3, { full: 66.7, medium: 33.3 })).toEqual(['full', 'medium']);
});

test('a GPU that manages only 30 frames a second loses detail, even after a cap has come and gone', () => {
  const governor = new Governor(true);
  levelsOn(governor, 33.3, { full: 33.3 });
  levelsOn(governor, 16.7, { full: 16.7 });
  expect(levelsOn(governor, 16.7, { full: 33.3, medium: 16.7 })).toEqual(['full', 'medium']);
});
