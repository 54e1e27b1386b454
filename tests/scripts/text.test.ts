import { expect, test } from 'vitest';
import { sourceFiles, textOf } from '../../scripts/fonts/glyphs';
import { messagesIn, messagesOf } from '../../scripts/text/messages';
import { conversionOf, convert } from '../../scripts/text/traditional';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { fill, t } from '../../src/data/text';
import { HANZI_RUN, toTraditional } from '../../src/data/traditional';
import { traditionalBy } from '../../src/ui/language/traditional';

test('text is found however it is written, with its place and the names around it', () => {
  const source = `const EVENTS = [{ id: 'shoe', name: t('鞋', 'Shoe') }];
    const lines = [say('mengPo', '喝吧。', 'Drink.'), ['雾', 'Mist'], { zh: '灯', en: 'Lamp' }];
    const floor = (n: number) => t(\`第\${n}层\`, \`Floor \${n}\`);
    const noText = ['甲', '乙', 3];`;
  expect(messagesOf('a.ts', source).map(({ zh, en, about, places }) => [zh, en, about, ...places])).toEqual([
    ['鞋', 'Shoe', 'EVENTS › shoe › name', 'a.ts:1'],
    ['喝吧。', 'Drink.', 'lines › mengPo', 'a.ts:2'],
    ['雾', 'Mist', 'lines', 'a.ts:2'],
    ['灯', 'Lamp', 'lines', 'a.ts:2'],
    ['第{_0}层', 'Floor {_0}', 'floor', 'a.ts:3'],
  ]);
});

test('every text of the game’s content is offered to translators', () => {
  const offered = new Set(
    messagesIn(sourceFiles().filter((file) => file.startsWith('src/data/'))).map(({ en }) => en),
  );
  const missing: string[] = [];
  JSON.stringify(BUILT_IN, (key, value) => {
    if (key === 'en' && !offered.has(value)) missing.push(value);
    return value;
  });
  expect(offered.size).toBeGreaterThan(1000);
  expect(missing).toEqual([]);
}, 30_000);

const source = textOf(sourceFiles());
const conversion = conversionOf(source);

test('the shipped table writes every text as OpenCC and the corrections do', () => {
  const write = toTraditional(conversion);
  expect(source.match(HANZI_RUN)!.filter((run) => write(run) !== convert(run))).toEqual([]);
});

test('names keep their proper forms', () =>
  expect(['钟馗', '里堠', '崔珏', '轮回台'].map(convert)).toEqual(['鍾馗', '里堠', '崔玨', '輪迴臺']));

test('everyday words are not taken for a programmer’s', () =>
  expect(['扩展包', '粘贴在这里', '屏幕刷新率'].map(convert)).toEqual(['擴充包', '貼在這裡', '螢幕更新率']));

test('a text is converted with what fills it, but for what a player typed', () => {
  const text = fill(t('“{name}”到了{place}', ''), { name: '钟灵', place: t('鬼门关', '') });
  expect(traditionalBy(conversion).say(text)).toBe('「钟灵」到了鬼門關');
});
