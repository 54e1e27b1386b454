import { expect, test } from 'vitest';
import { keyName } from '../../src/ui/shell/keyNames';

test.each([
  ['American', 'A', 'KeyA', true, 'a'],
  ['American', '!', 'Digit1', true, '!'],
  ['American', '2', 'Numpad2', false, '2'],
  ['American', 'ArrowDown', 'Numpad2', false, 'arrowdown'],
  ['French', 'é', 'Digit2', false, '2'],
  ['French', '2', 'Digit2', true, '2'],
  ['French', 'a', 'KeyQ', false, 'a'],
  ['French', '?', 'KeyM', true, '?'],
  ['French', ',', 'KeyM', false, ','],
  ['Russian', 'ф', 'KeyA', false, 'a'],
  ['Russian', '?', 'Digit7', true, '?'],
  ['Thai', 'ิ', 'KeyB', false, 'b'],
])('on the %s layout, %s at %s (shift: %s) is the hotkey %s', (_layout, key, code, shiftKey, hotkey) => {
  expect(keyName({ key, code, shiftKey })).toBe(hotkey);
});
