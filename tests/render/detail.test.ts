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
