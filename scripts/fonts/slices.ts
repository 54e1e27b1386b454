// Decides which glyphs go into which font file. A browser fetches a file only when it first draws one of its glyphs.
import { readFileSync } from 'node:fs';
import {
  between,
  commonGlyphs,
  glyphsIn,
  glyphsOf,
  sourceFiles,
  unicodeRange,
  type Glyphs,
} from './glyphs.ts';

export interface Typeface {
  readonly family: string;
  /** Begins the names of its files. */
  readonly stem: string;
  readonly source: string;
}

export interface Slice {
  readonly typeface: Typeface;
  readonly name: string;
  readonly glyphs: Glyphs;
  readonly range: string;
}

export const DISPLAY: Typeface = {
  family: 'Ma Shan Zheng',
  stem: 'brush',
  source: '@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff2',
};

export const TEXT: Typeface = {
  family: 'LXGW WenKai',
  stem: 'text',
  // Despite its name, this file is the whole font.
  source: '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-500-normal.woff2',
};

/** Goes before the brush font, whose Latin letters are small and hard to read: its F passes for a G. */
export const LETTERS: Typeface = {
  family: 'LXGW WenKai Bold',
  stem: 'letters',
  source: '@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2',
};

/** A family of its own, last in the stack, so that only a glyph the game never uses (a typed name's) fetches it. */
export const NAMES: Typeface = { ...TEXT, family: 'LXGW WenKai Names', stem: 'names' };

const ASCII = between(0x20, 0x7e);
const LATIN_SIGNS = [...'·×’−'].map((glyph) => glyph.codePointAt(0)!);
const LATIN_LETTERS = between(0xc0, 0x17f);
/** `Intl` writes these in numbers and dates, so they appear in no source file. */
const FORMATTED = [...'\u00a0\u202f−万亿年月日时分秒钟周天前后昨今明上下午'].map((glyph) =>
  glyph.codePointAt(0)!,
);
const FIRST_HANZI = 0x4e00;
const BAND = 0x1000;
const NAME_SLICE_GLYPHS = 300;

/** The files whose texts a new player meets first, in order. A glyph belongs to the first stage that uses it. */
const STAGES = {
  title: /^index\.html|^src\/(app|ui\/title)\//,
  scene: /^src\/render\//,
  road: /^src\/ui\/(road|hud|kit)\//,
};

/** Matched in the source, because Vite's configuration cannot import the game's modules. */
const FIRST_SKILL_TEXTS = /^ {2}(ghost_claw|soul_sense|master_builder): \{[^]*?line:/gm;

function exactly(typeface: Typeface, name: string, glyphs: Glyphs): Slice {
  return { typeface, name, glyphs, range: unicodeRange(glyphs) };
}

function gameGroups(): Map<string, number[]> {
  const files = sourceFiles();
  const groupOf = new Map<number, string>();
  const claim = (glyphs: Glyphs, name: (code: number) => string): void => {
    for (const code of glyphs) if (!groupOf.has(code)) groupOf.set(code, name(code));
  };
  const all = [...ASCII, ...FORMATTED, ...glyphsIn(files)];
  claim(
    all.filter((code) => code < FIRST_HANZI || code > 0xff00),
    () => 'signs',
  );
  // The title also shows the three first skills, whose texts are among the data.
  const firstSkills = readFileSync('src/data/ruler/skills.ts', 'utf8').match(FIRST_SKILL_TEXTS) ?? [];
  claim(glyphsOf(firstSkills.join('')), () => 'title');
  for (const [stage, pattern] of Object.entries(STAGES)) {
    claim(glyphsIn(files.filter((file) => pattern.test(file))), () => stage);
  }
  // Fixed bands of code points: a new glyph recuts one small file and leaves the others cached.
  claim(all, (code) => `rest${Math.floor(code / BAND)}`);

  const groups = new Map<string, number[]>();
  for (const [code, name] of [...groupOf].sort(([a], [b]) => a - b)) {
    groups.set(name, [...(groups.get(name) ?? []), code]);
  }
  return groups;
}

function nameSlices(): Slice[] {
  const glyphs = [...new Set([...LATIN_LETTERS, ...commonGlyphs()])].sort((a, b) => a - b);
  return Array.from({ length: Math.ceil(glyphs.length / NAME_SLICE_GLYPHS) }, (_, index) => {
    const part = glyphs.slice(index * NAME_SLICE_GLYPHS, (index + 1) * NAME_SLICE_GLYPHS);
    // One span rather than an exact list, which would add 15 KB to the first screen's style sheet.
    const range = unicodeRange(between(part[0], part.at(-1)!));
    return { typeface: NAMES, name: String(index), glyphs: part, range };
  });
}

export function planSlices(): Slice[] {
  const groups = [...gameGroups()];
  const forGame = [DISPLAY, TEXT].flatMap((typeface) =>
    groups.map(([name, glyphs]) => exactly(typeface, name, glyphs)),
  );
  return [...forGame, exactly(LETTERS, 'latin', [...ASCII, ...LATIN_SIGNS]), ...nameSlices()];
}
