import type { Fault } from '../data/content/references';
import { addsContent, withPacks } from '../data/pack/merge';
import { PACK_FORMAT, PACK_VERSION, type Pack } from '../data/pack/schema';
import { fill, t, type Blanks, type Text } from '../data/text';
import { builtInContent, loadContent, type Content } from '../rules/content';
import { SaveError } from './error';
import { examine } from './packFaults';
import { decodeFile } from './text/encoding';
import { JsonError, readJson, type Fields } from './text/json';
import { byteLength, type Bounds } from './text/limits';

/** For one file, and for all the packs of one game. */
export const MOST_PACK_MEGABYTES = 2;
const MOST_BYTES = MOST_PACK_MEGABYTES * 1024 * 1024;
const MOST_PACKS = 8;
const PACK_BOUNDS: Bounds = { depth: 24, values: 50_000 };
const LONGEST_FIELD = 120;
/** What a chat puts round code. */
const CHAT_FENCE = /^\s*```\w*\s([^]*)```\s*$/;

const CAUSES = {
  tooLarge: t('太大了：扩展包不会超过 {most} MB。', 'This is too large: a pack is at most {most} MB.'),
  notPack: t(
    '这不是扩展包：它的 format 不是 underworld-pack。',
    'This is not a pack: its format is not underworld-pack.',
  ),
  unreadable: t('扩展包读不了。{why}', 'The pack cannot be read. {why}'),
  newer: t(
    '扩展包来自更新的版本，请先更新游戏。',
    'This pack is for a newer version of the game; update it first.',
  ),
  badField: t('扩展包中的 {field} 不对：{problem}。', 'The pack’s {field} is wrong: {problem}.'),
  badFields: t(
    '扩展包有 {count} 处不对，头一处是 {field}：{problem}。',
    'The pack has {count} faults, the first at {field}: {problem}.',
  ),
  sameId: t('有两个扩展包的 id 都是 {id}。', 'Two packs have the id {id}.'),
  notList: t('packs 应是一个列表。', 'packs must be a list.'),
  tooMany: t('一局最多用 {most} 个扩展包。', 'A game can have at most {most} packs.'),
  tooMuch: t('一局的扩展包合计最多 {most} MB。', 'The packs of one game can be at most {most} MB in all.'),
  noTranslation: t('这个扩展包里没有译文。', 'This pack holds no translation.'),
};

const NOT_UTF8 = t('它不是 UTF-8 文本。', 'It is not text in UTF-8.');

export function fieldOf(path: Fault['path']): string {
  return path.join('.').slice(0, LONGEST_FIELD);
}

export class PackError extends Error {
  override readonly name = 'PackError';
  readonly text: Text;

  constructor(
    cause: keyof typeof CAUSES,
    blanks: Blanks = {},
    /** Every fault, where the pack could be read at all. */
    readonly faults: readonly Fault[] = [],
  ) {
    const text = fill(CAUSES[cause], blanks);
    super(text.en);
    this.text = text;
  }
}

export function checkPackSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new PackError('tooLarge', { most: MOST_PACK_MEGABYTES });
}

function fieldsIn(read: () => string): Fields {
  try {
    const text = read().replace(CHAT_FENCE, '$1');
    return text.includes(PACK_FORMAT) ? Object(readJson(text, PACK_BOUNDS)) : {};
  } catch (error) {
    if (error instanceof JsonError) throw new PackError('unreadable', { why: error.text });
    if (error instanceof SaveError) throw new PackError('unreadable', { why: NOT_UTF8 });
    throw error;
  }
}

function packIn(fields: Fields, earlier: readonly Pack[]): Pack {
  if (fields.format !== PACK_FORMAT) throw new PackError('notPack');
  if (Number(fields.version) > PACK_VERSION) throw new PackError('newer');
  if (earlier.some(({ id }) => id === fields.id)) throw new PackError('sameId', { id: String(fields.id) });
  const { pack, faults } = examine(fields, earlier);
  if (pack) return pack;
  const [{ path, problem }, ...others] = faults;
  const blanks = { field: fieldOf(path), problem, count: faults.length };
  throw new PackError(others.length > 0 ? 'badFields' : 'badField', blanks, faults);
}

/** Reads a pack's file, as editors save it. Throws a `PackError` that names the cause. */
export function readPack(file: Uint8Array, earlier: readonly Pack[] = []): Pack {
  checkPackSize(file.length);
  return packIn(
    fieldsIn(() => decodeFile(file)),
    earlier,
  );
}

function textsOf(given: unknown): string[] {
  if (!Array.isArray(given)) throw new PackError('notList');
  if (given.length > MOST_PACKS) throw new PackError('tooMany', { most: MOST_PACKS });
  const texts = given.map((pack) => JSON.stringify(pack) ?? '');
  if (byteLength(texts.join('')) > MOST_BYTES) throw new PackError('tooMuch', { most: MOST_PACK_MEGABYTES });
  return texts;
}

/** The packs of one game, as it carries them: without translations, which belong to the device. Throws a `PackError`. */
export function checkPacks(given: unknown): Pack[] {
  const packs: Pack[] = [];
  for (const text of textsOf(given))
    packs.push(
      packIn(
        fieldsIn(() => text),
        packs,
      ),
    );
  return packs.filter(addsContent).map(({ $schema: _schema, translation: _translation, ...pack }) => pack);
}

let latest: { key: string; content: Content } | undefined;

/** The game's content with these packs. The last is kept, since every backup of a game is opened with the same. */
export function contentOf(given: unknown = []): Content {
  const key = textsOf(given).join('\n');
  if (latest?.key !== key) {
    const packs = checkPacks(given);
    if (packs.length === 0) return builtInContent();
    latest = { key, content: loadContent(withPacks(packs), packs) };
  }
  return latest.content;
}
