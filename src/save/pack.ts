import { messageFault } from '../data/pack/message';
import { PACK_FORMAT, PACK_VERSION, packSchema, type Pack, type Translation } from '../data/pack/schema';
import { fill, t, type Blanks, type Text } from '../data/text';
import { SaveError } from './error';
import { decodeFile } from './text/encoding';
import { JsonError, readJson, type Fields } from './text/json';
import type { Bounds } from './text/limits';

const MOST_PACK_MEGABYTES = 2;
const PACK_BOUNDS: Bounds = { depth: 32, values: 50_000 };
const LONGEST_FIELD = 120;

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
  noTranslation: t('这个扩展包里没有译文。', 'This pack holds no translation.'),
};

const NOT_UTF8 = t('它不是 UTF-8 文本。', 'It is not text in UTF-8.');

export class PackError extends Error {
  override readonly name = 'PackError';
  readonly text: Text;

  constructor(cause: keyof typeof CAUSES, blanks: Blanks = {}) {
    const text = fill(CAUSES[cause], blanks);
    super(text.en);
    this.text = text;
  }
}

export function checkPackSize(bytes: number): void {
  if (bytes > MOST_PACK_MEGABYTES * 1024 * 1024)
    throw new PackError('tooLarge', { most: MOST_PACK_MEGABYTES });
}

function badField(path: readonly PropertyKey[], problem: Text | string): PackError {
  return new PackError('badField', { field: path.join('.').slice(0, LONGEST_FIELD), problem });
}

function fieldsIn(file: Uint8Array): Fields {
  try {
    const text = decodeFile(file);
    return text.includes(PACK_FORMAT) ? Object(readJson(text, PACK_BOUNDS)) : {};
  } catch (error) {
    if (error instanceof JsonError) throw new PackError('unreadable', { why: error.text });
    if (error instanceof SaveError) throw new PackError('unreadable', { why: NOT_UTF8 });
    throw error;
  }
}

function checkMessages({ messages }: Translation): void {
  for (const [english, entry] of Object.entries(messages))
    for (const message of typeof entry === 'string' ? [entry] : Object.values(entry)) {
      const fault = messageFault(english, message);
      if (fault) throw badField(['translation', 'messages', JSON.stringify(english)], fault);
    }
}

/** Reads a pack's file, as editors save it. Throws a `PackError` that names the cause. */
export function readPack(file: Uint8Array): Pack {
  checkPackSize(file.length);
  const fields = fieldsIn(file);
  if (fields.format !== PACK_FORMAT) throw new PackError('notPack');
  if (Number(fields.version) > PACK_VERSION) throw new PackError('newer');
  const { data: pack, error } = packSchema.safeParse(fields);
  if (!pack) throw badField(error.issues[0].path, error.issues[0].message);
  if (pack.translation) checkMessages(pack.translation);
  return pack;
}
