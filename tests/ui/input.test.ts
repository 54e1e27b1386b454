import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksOf, pressReader, type Pad } from '../../src/ui/gamepad/buttons';
import { nearest, type Box } from '../../src/ui/gamepad/nearest';
import { areBindings, hotkeyOf, keyFor, rebound, type Bindings } from '../../src/ui/kit/bindings';

const pad = (held: number[], axes = [0, 0]): Pad => ({
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
});

test('a held button acts once, and a held direction goes on after a pause', () => {
  const read = pressReader();
  const presses = Array.from({ length: 8 }, () => read([pad([0, 13, 16])], 100).join());
  expect(presses).toEqual(['press,down', '', '', '', 'down', '', 'down', '']);
  expect([read([], 100), read([pad([0])], 100)]).toEqual([[], ['press']]);
});

test('a stick is a direction pad once it leans far enough', () => {
  const leaning = (...axes: number[]) => pressReader()([pad([], axes)], 16);
  expect([leaning(0.3, -0.2), leaning(-0.9, 0.7), leaning(0.1, -0.8)]).toEqual([[], ['left'], ['up']]);
});

test('a pad’s buttons are shown as its maker prints them', () => {
  const ids = ['Xbox Wireless Controller (Vendor: 045e)', '054c-0ce6-Wireless Controller', 'Pro Controller'];
  expect(ids.map((id) => marksOf(id).press)).toEqual(['A', '×', 'B']);
});

const box = (left: number, top: number, width = 80, height = 40): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

test('the focus keeps to its row, and a taller neighbour is not below', () => {
  const [from, far, nearBelow, tall] = [box(0, 0), box(300, 0), box(90, 60), box(-100, 0, 80, 200)];
  const next = (way: 'right' | 'down' | 'up') => nearest(from, way, [far, nearBelow, tall], (each) => each);
  expect([next('right'), next('down'), next('up')]).toEqual([far, nearBelow, undefined]);
});

test('however keys are rebound, each act has one key and each key one act', () => {
  const KEYS = [...'abc1 ?é'];
  const key = fc.constantFrom(...KEYS);
  fc.assert(
    fc.property(fc.array(fc.tuple(key, key)), (changes) => {
      let bindings: Bindings = {};
      for (const [hotkey, to] of changes) {
        bindings = rebound(bindings, hotkey, to);
        expect(keyFor(bindings, hotkey)).toBe(to);
      }
      expect(areBindings(bindings)).toBe(true);
      expect(KEYS.map((each) => hotkeyOf(bindings, keyFor(bindings, each)))).toEqual(KEYS);
    }),
    { seed: 1 },
  );
});

test.each([null, 'a', { a: 'b' }, { a: 'escape', escape: 'a' }, { a: 1 }])('%j is no set of keys', (stored) =>
  expect(areBindings(stored)).toBe(false),
);
