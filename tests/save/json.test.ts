import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../src/save/text/json';
import { asWritten } from '../../src/save/text/pasted';

const BOUNDS = { depth: 32, values: 1000 };

test('JSON as editors save it reads like clean JSON', () => {
  const saved = '\ufeff// lamps\r\n{\r\n\t"a": [1, 2,], /* two */\r\n\t"b": "http://x",\r\n}\r\n';
  expect(readJson(saved, BOUNDS)).toEqual({ a: [1, 2], b: 'http://x' });
});

test('clean JSON reads as the platform reads it, also after being tidied as a paste', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
      const text = JSON.stringify({ value }, null, 2);
      expect(readJson(text, BOUNDS)).toEqual(JSON.parse(text));
      expect(readJson(asWritten(text, 0, BOUNDS).json, BOUNDS)).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

test('__proto__ is a field like any other', () => {
  expect(Object.keys(readJson('{"__proto__": {"a": 1}}', BOUNDS) as object)).toEqual(['__proto__']);
});

test.each([
  ['{\n"a": {\n"b": oops}}', 'Line 3 is not valid JSON, at a.b.'],
  ['{"a": [1, {"b": 2', 'it ends at a.1.b'],
  ['{"a": 1,\n"a": 2}', 'Line 2 gives a twice'],
  ['{} {}', 'Line 1 is not valid JSON'],
  ['', 'Line 1 is not valid JSON'],
  ['['.repeat(1e5), 'at most 32 levels'],
  [`[${'0,'.repeat(1000)}]`, 'at most 1,000'],
])('fault %# is refused by its line and field', (text, message) =>
  expect(() => readJson(text, BOUNDS)).toThrow(message),
);
