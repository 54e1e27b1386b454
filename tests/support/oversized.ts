// A program that offers the readers texts that could exhaust them, and prints their answers as JSON.
// The costly ones are offered only with --all.
import { readFileSync } from 'node:fs';
import { loadGame } from '../../src';
import { RULES_VERSION } from '../../src/data/version';
import { openReplay } from '../../src/game/replay/read';
import { codeOf } from '../../src/save/text/code';
import { DESIGN_SAMPLE } from './games';
import type { Answer } from './smallHeap';

type Case = [what: string, text: () => string, refusal: RegExp, cost?: 'costly'];

const list = (item: string, count: number): string => `[${`${item},`.repeat(count - 1)}${item}]`;
/** One hanzi makes the engine hold the whole text in two bytes a character, and match it another way. */
const player = (value: string): string => `中{"playerInfo":${value}}`;
const keyed = (count: number, each: (key: string) => string): string =>
  Array.from({ length: count }, (_, index) => each(`"k${index.toString(36)}"`)).join();

const SAVES: Case[] = [
  ['ten million line ends', () => '中' + '\n'.repeat(1e7), /not a save/],
  ['the same after a brace', () => '中{' + '\n'.repeat(1e7), /not a save/],
  ['the same within a save', () => player('\n'.repeat(1e7)), /damaged/],
  ['the same after a curly quote', () => player(`“a”${'\n'.repeat(1e7)}x`), /cut short/],
  ['the same in a code', () => codeOf(player('\n'.repeat(1e7))), /damaged/, 'costly'],
  ['five million curly quotes', () => player('“'.repeat(5e6)), /damaged/, 'costly'],
  ['comments that never close', () => player('/* '.repeat(5e6)), /cut short/, 'costly'],
  ['eight million words', () => '中' + 'a '.repeat(8e6), /not a save/],
  ['a value of eight million lines', () => player(`"${'a\n'.repeat(8e6)}"`), /playerInfo is wrong/, 'costly'],
  ['a value of escapes', () => player(`"${'\\\\'.repeat(8e6)}"`), /cut short/, 'costly'],
  ['a value of invisibles', () => player(`"${'\u00ad'.repeat(8e6)}"`), /playerInfo is wrong/],
  ['a number of ten million digits', () => player('9'.repeat(1e7)), /playerInfo is wrong/],
  ['five million quoted lines', () => '> {中' + '\n>a'.repeat(5e6), /not a save/, 'costly'],
  ['a console’s escapes', () => '中\\"playerInfo\\"' + '\\"'.repeat(8e6), /not a save/, 'costly'],
  ['a code of ten million letters', () => `中UW1.${'A'.repeat(1e7)}`, /cut short/],
  ['four million codes', () => '中' + 'UW1.'.repeat(4e6), /cut short/, 'costly'],
  ['a name of spaces', () => DESIGN_SAMPLE.replace('玩家名称', `a${' '.repeat(1e7)}b`), /1 to 24 characters/],
  ['a quoted sum of spaces', () => DESIGN_SAMPLE.replace('10000', `"中${' '.repeat(1e7)}"`), /plain digits/],
  ['half a million values', () => player(list('{}', 499_000)), /at most 50,000/],
  [
    '49,000 wrong skills',
    () => DESIGN_SAMPLE.replace('"skills": [', `$&${'{},'.repeat(49_000)}`),
    /skills\.0/,
  ],
];

const stored = JSON.parse(readFileSync(`tests/fixtures/replays/rules-${RULES_VERSION}.json`, 'utf8'));
const withSteps = (steps: string): string => JSON.stringify({ ...stored, steps: '?' }).replace('"?"', steps);

const RECORDINGS: Case[] = [
  ['500,000 empty steps', () => withSteps(list('{}', 500_000)), /steps\.0 is wrong/],
  ['a wrong step after 499,999', () => withSteps(`[${'0,'.repeat(499_999)}{}]`), /steps\.499999 is wrong/],
  ['500,001 steps', () => withSteps(list('0', 500_001)), /500,000 steps/],
  ['five million empty steps', () => withSteps(list('{}', 5e6)), /1,200,000 values/],
  [
    'steps that are all unlike',
    () => withSteps(`[${keyed(499_000, (key) => `{${key}:0}`)}]`),
    /steps\.0/,
    'costly',
  ],
  [
    'a step of a million fields',
    () => `mine: ${withSteps(`[{${keyed(1.19e6, (key) => `${key}:0`)}}]`)}`,
    /steps\.0/,
    'costly',
  ],
  [
    'a million fields within fields',
    () => withSteps(`[${keyed(1.19e6, (key) => `{${key}:`).replaceAll(',', '')}0${'}'.repeat(1.19e6)}]`),
    /steps\.0/,
    'costly',
  ],
  ['steps within steps', () => withSteps('['.repeat(1e7)), /1,200,000 values/],
  ['long waits', () => withSteps(list('10000000000,{"type":"roll"}', 600)), /200 hours/],
];

function answerTo([what, text, refusal]: Case, read: (text: string) => unknown): Answer {
  const offered = text();
  const began = performance.now();
  let message = 'It was read.';
  try {
    read(offered);
  } catch (error) {
    message = (error as Error).message;
  }
  return { what, message, isExpected: refusal.test(message), ms: performance.now() - began };
}

const isAsked = ([, , , cost]: Case): boolean => !cost || process.argv.includes('--all');
const answers = [
  ...SAVES.filter(isAsked).map((each) => answerTo(each, loadGame)),
  ...RECORDINGS.filter(isAsked).map((each) => answerTo(each, (text) => openReplay(Buffer.from(text)))),
];
console.log(JSON.stringify(answers));
