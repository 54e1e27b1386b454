import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { templateOf } from '../../scripts/text/template';
import { fill, t } from '../../src/data/text';
import { readPack } from '../../src/save/pack';
import { readTranslationFile } from '../../src/storage/files';
import { PackShelf } from '../../src/storage/packShelf';
import { Device } from '../storage/device';
import { scratchFolder } from '../support/site';
import { underworld } from '../cli/support';

const site = vi.hoisted(() => ({ SITE_FOLDER: '', packageVersion: () => '0' }));
vi.mock('../../src/cli/package', () => site);

vi.stubGlobal('navigator', { language: 'en' });
vi.stubGlobal('location', { search: '' });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('window', new EventTarget());
const { translatorOf } = await import('../../src/ui/language/translated');
afterAll(() => vi.unstubAllGlobals());

const TEXTS = {
  souls: t('{n} 个亡魂', '{n} souls'),
  pause: t('歇脚', 'Rest'),
  others: t('其余', 'Rest'),
  lamp: t('灯', 'Lamp'),
  gets: t('{name}得到{item}', '{name} gets the {item}'),
  floor: t('第{_0}层', 'Floor {_0}'),
};

async function newPo(language: string): Promise<string> {
  site.SITE_FOLDER = scratchFolder();
  const messages = Object.values(TEXTS).map((text) => ({ ...text, places: ['a.ts:1'], about: 'TEXTS' }));
  writeFileSync(join(site.SITE_FOLDER, 'underworld.pot'), templateOf(messages));
  const path = join(site.SITE_FOLDER, 'mine.po');
  await underworld('translate', 'po', path, '--language', language);
  return path;
}

/** Types each translation into the entry that has that Chinese, and saves the file as Notepad would. */
function type(path: string, translations: Record<string, string>): void {
  const typed = readFileSync(path, 'utf8').replace(
    /(msgctxt "(.*)"\n.*\nmsgstr )""/g,
    (_, head, zh) => `${head}"${translations[zh] ?? ''}"`,
  );
  writeFileSync(path, `\ufeff${typed.replaceAll('\n', '\r\n')}`);
}

async function translated(language: string, translations: Record<string, string>) {
  const path = await newPo(language);
  type(path, translations);
  expect(await underworld('translate', 'pack', path, '--out', `${path}.json`)).toMatchObject({ code: 0 });
  return translatorOf(readPack(readFileSync(`${path}.json`)).translation!).say;
}

test('a partial translation is used where it can be, and English elsewhere', async () => {
  const say = await translated('fr', {
    歇脚: 'Repos',
    灯: 'ampoule',
    '{name}得到{item}': "<b>{name} a l'{item}",
    '第{_0}层': 'Étage {_0}',
  });
  expect([TEXTS.pause, TEXTS.others, t('第3层', 'Floor 3')].map(say)).toEqual(['Repos', 'Rest', 'Étage 3']);
  expect(say(fill(TEXTS.gets, { name: '{item} Lamp', item: TEXTS.lamp }))).toBe("<b>{item} Lamp a l'ampoule");
  expect(say(fill(t('', 'One {item}, {n}'), { item: TEXTS.lamp, n: 1234 }))).toBe('One ampoule, 1,234');
  expect(say(t('', 'constructor'))).toBe('constructor');
});

test('plurals follow the language’s own rules, also for a figure that is already written', async () => {
  const say = await translated('ru', {
    '{n} 个亡魂': '{n, plural, one {# душа} few {# души} other {# душ}}',
  });
  const counts = [1, 3, 5, '1\u00a0021', '38,6\u00a0тыс.'].map((n) => say(fill(TEXTS.souls, { n })));
  expect(counts).toEqual(['1 душа', '3 души', '5 душ', '1\u00a0021 душа', '38,6\u00a0тыс. душ']);
});

test('a PO file that is written again keeps its work, and a fuzzy entry does not count', async () => {
  const path = await newPo('pt_BR');
  type(path, { 歇脚: 'Descansar', 灯: 'Lanterna' });
  writeFileSync(path, readFileSync(path, 'utf8').replace('msgctxt "灯"', '#, fuzzy\n$&'));
  const { out } = await underworld('translate', 'po', path, '--json');
  expect(JSON.parse(out)).toMatchObject({ language: 'pt-BR', messages: 6, translated: 1 });
  expect(readFileSync(path, 'utf8')).toContain('Lanterna');
});

test('every broken message is named, and no pack is written', async () => {
  const path = await newPo('fr');
  type(path, { '{n} 个亡魂': '{count} âmes', 灯: '{oops' });
  const { code, err } = await underworld('translate', 'pack', path, '--out', `${path}.json`);
  expect([code, existsSync(`${path}.json`)]).toEqual([1, false]);
  expect(err).toMatch(
    /"\{n\} souls" is wrong: the English has no \{count\}.*"Lamp" is wrong: it is not a valid ICU/,
  );
});

test('a file that is no PO file is not written over', async () => {
  const path = await newPo('fr');
  writeFileSync(path, 'Dear Yama,');
  expect((await underworld('translate', 'po', path)).err).toContain('is not a PO file');
  expect(readFileSync(path, 'utf8')).toBe('Dear Yama,');
});

test('the pseudo-language has longer words, and the same blanks', async () => {
  const out = `${await newPo('fr')}.json`;
  await underworld('translate', 'pseudo', '--out', out);
  expect(readPack(readFileSync(out)).translation!.messages['{n} souls']).toBe('{n} sóóúúls');
});

describe('a translation pack', () => {
  const PACK = {
    format: 'underworld-pack',
    version: 1,
    id: 'fr',
    name: { zh: '法语', en: 'français' },
    translation: { language: 'fr', messages: { Lamp: 'Lampe' } },
  };
  const file = (change: object): string => JSON.stringify({ ...PACK, ...change });

  test('is kept as an editor saved it, until it is removed', async () => {
    const kept = new PackShelf(new Device().database.store);
    await kept.keep(
      await readTranslationFile(new Blob([`\ufeff// mine\r\n${file({}).replace(/}$/, ',\r\n}')}`])),
    );
    expect(await kept.all()).toEqual([PACK]);
    await kept.remove('fr');
    expect(await kept.read('fr')).toBeUndefined();
  });

  test.each([
    ['a save', '{"playerInfo": {}}', 'not a pack'],
    ['a picture', Uint8Array.of(0x89, 0x50, 0xff), 'not text'],
    ['half a file', file({}).slice(0, 70), 'cut short'],
    ['a newer one', file({ version: 2 }), 'newer version'],
    ['a bad id', file({ id: '../a' }), 'id is wrong'],
    ['one of content alone', file({ translation: undefined }), 'no translation'],
    ['a bad language', file({ translation: { language: 'French!', messages: {} } }), 'language tag'],
    [
      'a bad message',
      file({ translation: { language: 'fr', messages: { Lamp: '{x}' } } }),
      '"Lamp" is wrong',
    ],
    ['a huge one', ' '.repeat(3e6), 'at most 2 MB'],
  ])('is refused by name if it is %s', async (_what, contents, message) => {
    await expect(readTranslationFile(new Blob([contents]))).rejects.toThrow(message);
  });
});
