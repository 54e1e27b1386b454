import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Code points, in rising order. */
export type Glyphs = readonly number[];

export function glyphsOf(text: string): Glyphs {
  return [...new Set(text)].map((glyph) => glyph.codePointAt(0)!).sort((a, b) => a - b);
}

/** Every file that can hold a player's text, as paths with forward slashes. */
export function sourceFiles(): string[] {
  const inSource = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => join('src', file).replaceAll('\\', '/'))
    .filter((file) => /\.(tsx?|css)$/.test(file) && !file.startsWith('src/cli/'));
  return ['index.html', ...inSource].filter((file) => existsSync(file));
}

const COMMENT = /^\s*\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm;

/** All that these files hold outside their comments. */
export function textOf(files: readonly string[]): string {
  return files.map((file) => readFileSync(file, 'utf8').replace(COMMENT, '')).join('\n');
}

/** The glyphs beyond ASCII that these files use, once `write` has put them into its script. */
export function glyphsIn(files: readonly string[], write = (text: string): string => text): Glyphs {
  return glyphsOf(write(textOf(files))).filter((code) => code > 0x7f);
}

export function between(first: number, last: number): Glyphs {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** GB 2312, the standard everyday set: 6,763 hanzi, with kana, Greek, Cyrillic and pinyin. */
export function commonGlyphs(): Glyphs {
  const bytes = between(0xa1, 0xf7).flatMap((row) => between(0xa1, 0xfe).flatMap((cell) => [row, cell]));
  const isPrivateUse = (code: number): boolean => code >= 0xe000 && code <= 0xf8ff;
  const text = new TextDecoder('gbk').decode(Uint8Array.from(bytes));
  return glyphsOf(text).filter((code) => code !== 0xfffd && !isPrivateUse(code));
}

/** The value of a `unicode-range` descriptor that holds exactly these glyphs. */
export function unicodeRange(glyphs: Glyphs): string {
  const runs: [first: number, last: number][] = [];
  for (const code of glyphs) {
    const run = runs.at(-1);
    if (run?.[1] === code - 1) run[1] = code;
    else runs.push([code, code]);
  }
  const hex = (code: number): string => code.toString(16);
  return runs.map(([first, last]) => `U+${hex(first)}${last > first ? `-${hex(last)}` : ''}`).join(',');
}
