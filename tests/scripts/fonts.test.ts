import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Blob, Face } from 'harfbuzzjs';
import { expect, test } from 'vitest';
import { cut, subsetFont } from '../../scripts/fonts/cut';
import { between, glyphsIn, glyphsOf, sourceFiles, textOf, unicodeRange } from '../../scripts/fonts/glyphs';
import {
  DISPLAY,
  NAMES,
  planSlices,
  planTraditionalSlices,
  TEXT,
  TRADITIONAL_TEXT,
  type Typeface,
} from '../../scripts/fonts/slices';
import { conversionOf } from '../../scripts/text/traditional';
import { toTraditional } from '../../src/data/traditional';

function readRange(range: string): number[] {
  return range.split(',').flatMap((span) => {
    const [first, last = first] = span.slice(2).split('-');
    return between(parseInt(first, 16), parseInt(last, 16));
  });
}

/** What a browser can draw in a typeface: the glyphs that a shipped file both holds and declares. */
async function drawable(typeface: Typeface, slices = planSlices()): Promise<Set<number>> {
  const codes: number[] = [];
  for (const slice of slices.filter((each) => each.typeface.family === typeface.family)) {
    const font = await subsetFont(readFileSync(await cut(slice)), undefined, {
      targetFormat: 'sfnt',
      keepAllGlyphs: true,
    });
    const declared = new Set(readRange(slice.range));
    codes.push(...new Face(new Blob(font)).collectUnicodes().filter((code) => declared.has(code)));
  }
  return new Set(codes);
}

const lacking = (glyphs: readonly number[], font: Set<number>): string =>
  String.fromCodePoint(
    ...glyphs.filter((code) => !font.has(code) && !/\p{C}/u.test(String.fromCodePoint(code))),
  );

test('every glyph of every text is in the text font', async () => {
  const glyphs = glyphsIn(sourceFiles());
  expect(glyphs.length).toBeGreaterThan(500);
  expect(lacking([...between(0x20, 0x7e), ...glyphs], await drawable(TEXT))).toBe('');
});

test('so is every glyph of Traditional Chinese in its own, or else in that one', async () => {
  const write = toTraditional(conversionOf(textOf(sourceFiles())));
  const others = glyphsOf(
    lacking(glyphsIn(sourceFiles(), write), await drawable(TRADITIONAL_TEXT, planTraditionalSlices(write))),
  );
  expect(others.length).toBeLessThan(60);
  expect(lacking(others, await drawable(TEXT))).toBe('');
});

test('the brush font has the words of the title and the seals', async () => {
  expect(lacking(glyphsOf('地府黄泉路奈何桥阎王殿战宝陷Underworld'), await drawable(DISPLAY))).toBe('');
});

test('a typed name reads on a machine with no Chinese font', async () => {
  expect(lacking(glyphsOf('崔珏鑫淼婷馨さくらÉøДж'), await drawable(NAMES))).toBe('');
});

test('a unicode-range holds exactly its glyphs', () => {
  const codes = fc.uniqueArray(fc.integer({ min: 0x4e00, max: 0x4e40 }), { minLength: 1 });
  fc.assert(
    fc.property(codes, (glyphs) => {
      glyphs.sort((a, b) => a - b);
      expect(readRange(unicodeRange(glyphs))).toEqual(glyphs);
    }),
    { seed: 1 },
  );
});
