import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src';
import { SaveError } from '../../src/save/error';
import { codeOf, writeCode } from '../../src/save/text/code';
import { decodeFile } from '../../src/save/text/encoding';
import { MOST_BYTES } from '../../src/save/text/limits';
import { busyRealm, DESIGN_SAMPLE } from '../support/games';

const game = busyRealm('孟婆👻').carrying(3).start();
game.advance(500);
const SAVE = game.save();
const CODE = codeOf(SAVE);

const every = (text: string, width: number, filler: string): string =>
  text.match(new RegExp(`.{1,${width}}`, 'gsu'))!.join(filler);
const pretty = (text: string, indent: string | number = 2): string =>
  JSON.stringify(JSON.parse(text), null, indent);

function refusalOf(read: () => unknown): SaveError {
  try {
    read();
  } catch (error) {
    if (error instanceof SaveError) return error;
    throw error;
  }
  throw new Error('It was read.');
}

const AS_PASSED_ON: Record<string, (text: string) => string> = {
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'indented, with Windows line ends': (text) => pretty(text, '\t').replaceAll('\n', '\r\n'),
  'with old Mac line ends': (text) => pretty(text).replaceAll('\n', '\r'),
  'with its keys in another order': (text) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  'wrapped in mid-word': (text) => every(pretty(text, 0), 7, '\n'),
  'wrapped and padded': (text) => every(pretty(text, 0), 61, '  \r\n    '),
  'with invisible breaks': (text) => pretty(text, 0).replace(/\w{5}/g, '$&\u200b'),
  'with hard and full-width spaces': (text) => pretty(text).replaceAll('  ', '\u00a0\u3000'),
  'with curly quotes': (text) => pretty(text).replace(/"([^"]*)"/g, '“$1”'),
  'with full-width punctuation': (text) => pretty(text).replaceAll('": ', '"：').replaceAll(',\n', '，\n'),
  'with trailing commas': (text) => pretty(text).replace(/(\d)\n/g, '$1,\n'),
  'with comments': (text) => pretty(text).replace('\n', ' // my "best" game {\n/* so far */'),
  'amid chatter': (text) =>
    `[10:02] 阿青: try {this} or {"a": 1} {"b" oops\n\`\`\`json\n${text}\n\`\`\`\nthanks :-}`,
  'quoted in a mail': (text) => `You wrote:\n${pretty(text).replace(/^/gm, '> ')}`,
  'copied from a console as a string': (text) => JSON.stringify(text),
  'with its dates in another style': (text) => text.replace(/T([\d:]{8})Z/g, ' $1+0000'),
  'pasted twice': (text) => text + text,
  'with its numbers in quotes': (text) =>
    JSON.stringify(JSON.parse(text), (_key, value) =>
      ['number', 'boolean'].includes(typeof value) ? String(value) : value,
    ),
};

describe.each([
  ['a save', SAVE],
  ['the design’s sample', DESIGN_SAMPLE],
])('%s is the same game', (_name, text) => {
  const { hash } = loadGame(text);
  test.each(Object.entries(AS_PASSED_ON))('%s', (_how, change) =>
    expect(loadGame(change(text)).hash()).toBe(hash()),
  );
});

test.each([
  ['as it is', CODE],
  ['wrapped and quoted', `> ${every(CODE, 30, '\r\n> ')}`],
  ['amid chatter', `我的存档 (UW1. format)：“${every(CODE, 50, ' \u200b')}”be careful`],
  ['pasted twice', `${CODE}\n${CODE}`],
])('a code is the same game %s', (_how, text) => expect(loadGame(text).hash()).toBe(game.hash()));

test.each(['“钟馗”', 'Meng  Po', '007', 'true', '"playerInfo"', 'UW1.AA.00000000', '> {"a', 'a\\', '👨‍👩‍👧'])(
  'the name %s survives being stored, reformatted and coded',
  (name) => {
    const save = busyRealm(name, 0).start().save();
    for (const text of [save, pretty(save), codeOf(save), AS_PASSED_ON['with its numbers in quotes'](save)])
      expect(loadGame(text).view().name).toBe(name);
  },
);

test('a name wrapped after its space keeps the space', () => {
  const save = busyRealm('Meng Po', 0).start().save();
  expect(loadGame(save.replace('Meng Po', 'Meng \nPo')).view().name).toBe('Meng Po');
});

test.each([0.075, 1.125, 1e-7])('a rate of %d may be in quotes', (rate) => {
  const text = SAVE.replace(/"flow":[^,]+/, `"flow":"${rate}"`);
  expect(JSON.parse(loadGame(text).save()).fleet.stations.gate.flow).toBe(rate);
});

test('control characters do not get into a name', () => {
  expect(loadGame(DESIGN_SAMPLE.replace('玩家名称', '孟\\n婆\\u0000')).view().name).toBe('孟 婆');
});

describe('a file', () => {
  const utf16 = Buffer.from(DESIGN_SAMPLE, 'utf16le');
  const ascii = DESIGN_SAMPLE.replace('玩家名称', 'NAME').replace(/\P{ASCII}/gu, '');
  const named = (...bytes: number[]): Buffer =>
    Buffer.from(ascii.replace('NAME', String.fromCharCode(...bytes)), 'latin1');

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${DESIGN_SAMPLE}`)],
    ['UTF-16 with a mark', Buffer.concat([Buffer.from([0xff, 0xfe]), utf16])],
    ['big-endian UTF-16 with a mark', Buffer.concat([Buffer.from([0xff, 0xfe]), utf16]).swap16()],
    ['UTF-16 without one', utf16],
    ['big-endian UTF-16 without one', Buffer.from(utf16).swap16()],
    ['GBK', named(0xcd, 0xe6, 0xbc, 0xd2, 0xc3, 0xfb, 0xb3, 0xc6)],
  ])('in %s keeps its name', (_encoding, bytes) =>
    expect(loadGame(decodeFile(bytes)).view().name).toBe('玩家名称'),
  );

  test('in another code page is refused, not misread', () => {
    expect(refusalOf(() => decodeFile(named(0x52, 0x65, 0x6e, 0xe9, 0x65))).code).toBe('encoding');
  });

  test('that is a picture is not a save', () => {
    expect(refusalOf(() => decodeFile(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]))).code).toBe('notSave');
  });

  test('that ends in mid-character is cut short', () => {
    const bytes = Buffer.from(DESIGN_SAMPLE);
    const cut = bytes.subarray(0, bytes.indexOf('名称') + 1);
    expect(refusalOf(() => loadGame(decodeFile(cut))).message).toMatch(/cut short.*playerInfo\.name/);
  });
});

describe('a refusal names its cause', () => {
  const coins = (value: string): string => DESIGN_SAMPLE.replace('"coins": 10000', `"coins": ${value}`);
  const bomb = writeCode({
    isSealed: false,
    bytes: deflateSync(new Uint8Array(MOST_BYTES + 1)) as Uint8Array<ArrayBuffer>,
  });

  test.each<[string, string, RegExp]>([
    ['nothing', ' \n', /empty/],
    ['a letter', 'Dear Yama,', /not a save/],
    ['other JSON', '{"name": "孟婆"}', /not a save/],
    ['not a text', null as never, /not a save/],
    [
      'a save cut in a number',
      coins('10').split(', "soulCrystals"')[0],
      /cut short.*playerInfo\.currency\.coins/,
    ],
    ['a save cut before its player', SAVE.slice(0, 60), /cut short/],
    ['a missing quote', DESIGN_SAMPLE.replace('"exp"', 'exp"'), /damaged at playerInfo/],
    ['a bad escape', DESIGN_SAMPLE.replace('玩家', '\\uXY'), /damaged at playerInfo\.name/],
    ['NaN', coins('NaN'), /damaged at playerInfo\.currency\.coins/],
    ['a thousands comma', coins('10,000'), /damaged at playerInfo\.currency/],
    ['a quoted thousands comma', coins('"10,000"'), /coins is wrong: .*plain digits, not "10,000"/],
    ['a quoted thousands point', coins('"10.000"'), /coins is wrong: .*plain digits/],
    ['null', coins('null'), /coins is wrong: .*not null/],
    ['a fraction', coins('1.5'), /coins is wrong: .*whole number/],
    [
      'a name of null',
      SAVE.replace(/"name":\s*"[^"]*"/, '"name":null'),
      /name is wrong: .*text in quotes, not null/,
    ],
    [
      'a date written day first',
      SAVE.replace(/"date":\s*(null|"[^"]*")/, '"date":"31/12/2030"'),
      /date is wrong: .*such as 2030-12-31, not "31\/12\/2030"/,
    ],
    ['a debt', coins('-1'), /coins is wrong: it must be 0 at least/],
    [
      'too high a level',
      DESIGN_SAMPLE.replace('"level": 10', '"level": 101'),
      /level is wrong: it can be 100 at most/,
    ],
    [
      'an unknown skill',
      DESIGN_SAMPLE.replace('wind_walk', 'fly'),
      /skills\.0\.id is wrong: the game has no "fly"/,
    ],
    ['a missing field', SAVE.replace(/"exp":\d+,/, ''), /playerInfo\.exp is wrong: it is missing/],
    ['a lost version', SAVE.replace(/"version":\d+,/, ''), /version is wrong: it is missing/],
    ['a newer version', SAVE.replace(/"version":\d+/, '"version":99'), /newer version.*99/],
    ['a field given twice', coins('1, "coins": 2'), /ambiguous.*playerInfo\.currency\.coins twice/],
    ['the same in a save as it was written', SAVE.replace('"exp":', '"exp":7,$&'), /playerInfo\.exp twice/],
    ['two saves', SAVE + DESIGN_SAMPLE, /more than one save/],
    ['a save and half of another', SAVE + DESIGN_SAMPLE.slice(0, 99), /more than one save/],
    ['two codes', `${CODE} ${codeOf(DESIGN_SAMPLE)}`, /more than one save/],
    ['half a code', CODE.slice(0, 500), /code is cut short/],
    ['a code with a gap', CODE.slice(0, 500) + CODE.slice(504), /checksum does not match/],
    ['a code of rubbish', writeCode({ isSealed: false, bytes: new Uint8Array([255, 255]) }), /altered/],
    ['a newer code', CODE.replace('UW1', 'UW2'), /newer version/],
    ['too long a text', 'x'.repeat(MOST_BYTES + 1), /at most 16 MB/],
    ['too many hanzi', '魂'.repeat(MOST_BYTES / 2), /at most 16 MB/],
    ['a code that unpacks to too much', bomb, /at most 16 MB/],
    ['absurd nesting', `{"playerInfo":${'['.repeat(1e6)}`, /nested too deeply/],
  ])('%s', (_what, text, message) => {
    const refusal = refusalOf(() => loadGame(text));
    expect(refusal.message).toMatch(message);
    expect(refusal.text.zh).toMatch(/\p{sc=Han}/u);
  });
});
