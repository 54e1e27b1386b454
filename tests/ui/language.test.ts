import { afterEach, expect, test, vi } from 'vitest';
import { EVENTS } from '../../src/data/road/events';
import { t } from '../../src/data/text';

/** Loads the kit's words afresh, in a browser of that language with those stored preferences. */
async function browser(language: string, { stored = '{}', search = '' } = {}) {
  vi.resetModules();
  vi.stubGlobal('navigator', { language });
  vi.stubGlobal('location', { search, href: `http://127.0.0.1/${search}#/daily` });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('localStorage', { getItem: () => stored });
  return {
    ...(await import('../../src/ui/kit/preferences')),
    ...(await import('../../src/ui/kit/language')),
    ...(await import('../../src/ui/kit/wording')),
  };
}

afterEach(() => vi.unstubAllGlobals());

test('large numbers read 3.86万 and 38.6K, and never round up', async () => {
  const { amount, prefer } = await browser('zh-CN');
  expect([9999, 38_699, 123_456_789].map(amount)).toEqual(['9,999', '3.86万', '1.23亿']);
  prefer({ language: 'en' });
  expect([9999, 38_699, 123_456_789].map(amount)).toEqual(['9,999', '38.6K', '123M']);
});

test('a wait is given in real time, in its two largest units', async () => {
  const { duration, wait, prefer } = await browser('en-GB');
  expect([0, 1, 200_000, 3_600_000, 90_061_000].map(duration)).toEqual(['0s', '1s', '3m 20s', '1h', '1d 1h']);
  expect([wait(1200, 'standard'), wait(1200, 'realtime')]).toEqual(['1m', '1h']);
  prefer({ language: 'zh' });
  expect(duration(200_000)).toBe('3分20秒');
});

test('a player’s text is put in as it is', async () => {
  const { say } = await browser('en');
  expect(say(t('', '{name} has {n}'), { name: '{n} $& <b>', n: 1234 })).toBe('{n} $& <b> has 1,234');
});

test('the address outranks what is stored, which outranks the browser', async () => {
  const stored = '{"language":"zh","detail":"low"}';
  expect((await browser('en', { stored })).language.value).toBe('zh');
  const { preferences } = await browser('zh', { stored, search: '?lang=en&detail=full' });
  expect(preferences.value).toMatchObject({ language: 'en', detail: 'full' });
});

test.each([
  ['zh-TW', 'zh-Hant'],
  ['zh-HK', 'zh-Hant'],
  ['zh-Hant-CN', 'zh-Hant'],
  ['zh-Hans-HK', 'zh'],
  ['zh', 'zh'],
  ['fr', 'en'],
])('a browser in %s gets %s', async (asked, language) =>
  expect((await browser(asked)).preferences.value.language).toBe(language),
);

test('a language that the player chooses leaves the address, which would undo it', async () => {
  const { prefer } = await browser('en', { search: '?lang=en&detail=full' });
  const addresses: string[] = [];
  vi.stubGlobal('history', {
    replaceState: (_state: null, _title: '', url: URL) => addresses.push(url.href),
  });
  vi.stubGlobal('addEventListener', () => undefined);
  prefer({ music: 0 });
  prefer({ language: 'zh' });
  expect(addresses).toEqual(['http://127.0.0.1/?detail=full#/daily']);
});

test.each(['{', 'null', '[3]', '{"language":"fr","music":7,"textSize":"2","muted":1,"constructor":0}'])(
  'stored preferences of %s fall back to the defaults',
  async (stored) => {
    const usual = (await browser('en')).preferences.value;
    expect((await browser('en', { stored, search: '?lang=fr' })).preferences.value).toEqual(usual);
  },
);

test.each(['zh', 'en'])('every effect of every event is put into words in %s', async (language) => {
  const { effectPhrases, gainPhrase } = await browser(language);
  const effects = [...EVENTS.values()]
    .flatMap((event) => [event, ...(event.options ?? [])])
    .flatMap((part) => part.effects ?? []);
  const phrases = effects.flatMap(effectPhrases);
  expect(phrases.length).toBeGreaterThan(50);
  expect(phrases.filter(({ text }) => /[{}]|undefined|NaN/.test(text))).toEqual([]);
  expect([gainPhrase('yezhang', 5).tone, gainPhrase('yinde', 5).tone]).toEqual(['bad', 'good']);
});
