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

const TRADITIONAL_FILES = '@fontsource/lxgw-wenkai-tc/files/lxgw-wenkai-tc';

export const TRADITIONAL_TEXT: Typeface = {
  family: 'LXGW WenKai TC',
  stem: 'hant-text',
  source: `${TRADITIONAL_FILES}-chinese-traditional-400-normal.woff2`,
};

/** The brush font has no traditional characters. */
export const TRADITIONAL_DISPLAY: Typeface = {
  family: 'LXGW WenKai TC Bold',
  stem: 'hant-bold',
  source: `${TRADITIONAL_FILES}-chinese-traditional-700-normal.woff2`,
};

/** Punctuation, which Taiwan and Hong Kong centre. The font's package has it only in these numbered files. */
const CENTRED_MARKS = { 119: '；', 122: '！（）？', 123: '，：' };

const ASCII = between(0x20, 0x7e);
const LATIN_SIGNS = [...'·×’−'].map((glyph) => glyph.codePointAt(0)!);
const LATIN_LETTERS = between(0xc0, 0x17f);
const CYRILLIC = between(0x400, 0x45f);
/** `Intl` writes these in numbers and dates, so they appear in no source file; nor does a space that is escaped. */
const FORMATTED = '\u00a0\u202f\u3000−万亿年月日时分秒钟周天前后昨今明上下午';
const FIRST_HANZI = 0x4e00;
const BAND = 0x1000;
const NAME_SLICE_GLYPHS = 300;

/** The files whose texts a new player meets first, in order. A glyph belongs to the first stage that uses it. */
const STAGES = {
  title: /^index\.html|^src\/ui\/title\//,
  scene: /^src\/render\//,
  road: /^src\/(app|ui\/(road|hud|kit))\//,
};

/** Matched in the source, because Vite's configuration cannot import the game's modules. */
const FIRST_SKILL_TEXTS = /^ {2}(ghost_claw|soul_sense|master_builder): \{[^]*?line:/gm;

function exactly(typeface: Typeface, name: string, glyphs: Glyphs): Slice {
  return { typeface, name, glyphs, range: unicodeRange(glyphs) };
}

function gameGroups(write = (text: string): string => text): Map<string, number[]> {
  const files = sourceFiles();
  const groupOf = new Map<number, string>();
  const claim = (glyphs: Glyphs, name: (code: number) => string): void => {
    for (const code of glyphs) if (!groupOf.has(code)) groupOf.set(code, name(code));
  };
  const all = [...ASCII, ...glyphsOf(write(FORMATTED)), ...glyphsIn(files, write)];
  claim(
    all.filter((code) => code < FIRST_HANZI || code > 0xff00),
    () => 'signs',
  );
  // The title also shows the three first skills, whose texts are among the data.
  const firstSkills = readFileSync('src/data/ruler/skills.ts', 'utf8').match(FIRST_SKILL_TEXTS) ?? [];
  claim(glyphsOf(write(firstSkills.join(''))), () => 'title');
  for (const [stage, pattern] of Object.entries(STAGES)) {
    claim(
      glyphsIn(
        files.filter((file) => pattern.test(file)),
        write,
      ),
      () => stage,
    );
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

/**
 * The later of two files that claim a glyph is the one that is fetched. So the bands come first, and each claims
 * its whole span, which keeps a list of their glyphs out of the first screen's style sheet.
 */
function slicesOf(typefaces: readonly Typeface[], groups: Map<string, number[]>): Slice[] {
  const slices = typefaces.flatMap((typeface) => [...groups].map((group) => exactly(typeface, ...group)));
  const isBand = ({ name }: Slice): boolean => name.startsWith('rest');
  const bands = slices
    .filter(isBand)
    .map((band) => ({ ...band, range: unicodeRange(between(band.glyphs[0], band.glyphs.at(-1)!)) }));
  return [...bands, ...slices.filter((slice) => !isBand(slice))];
}

export function planSlices(): Slice[] {
  return [
    ...slicesOf([DISPLAY, TEXT], gameGroups()),
    exactly(LETTERS, 'latin', [...ASCII, ...LATIN_SIGNS]),
    exactly({ ...LETTERS, stem: NAMES.stem }, 'bold', [
      ...LATIN_LETTERS.filter((code) => !LATIN_SIGNS.includes(code)),
      ...CYRILLIC,
    ]),
    ...nameSlices(),
  ];
}

/** `write` puts the game's text into traditional characters. */
export function planTraditionalSlices(write: (text: string) => string): Slice[] {
  const marks = Object.entries(CENTRED_MARKS).map(([file, glyphs]) => {
    const source = `${TRADITIONAL_FILES}-${file}-400-normal.woff2`;
    return exactly({ ...TRADITIONAL_TEXT, source }, `marks${file}`, glyphsOf(glyphs));
  });
  return [...slicesOf([TRADITIONAL_DISPLAY, TRADITIONAL_TEXT], gameGroups(write)), ...marks];
}
