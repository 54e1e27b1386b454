import { fill, t, type Blanks, type Text } from '../data/text';

const CAUSES = {
  empty: t('这里面是空的，没有存档。', 'There is nothing in this: it is empty.'),
  notSave: t(
    '这不是地府游戏的存档：既没有 playerInfo，也没有存档码。',
    'This is not a save of this game: it has no playerInfo, and no save code.',
  ),
  cutShort: t(
    '存档不完整：文本在 {field} 处中断了。请把它整个复制过来。',
    'This save is cut short: the text ends at {field}. Copy the whole of it.',
  ),
  damaged: t(
    '存档在 {field} 处损坏，不是有效的 JSON。',
    'This save is damaged at {field}: that is not valid JSON.',
  ),
  twoValues: t(
    '存档里的 {field} 出现了两次，而且不一样。请删去其中一个。',
    'This save is ambiguous: it gives {field} twice, with different values. Remove one.',
  ),
  twoSaves: t(
    '这里有不止一份存档，请只留一份。',
    'This is ambiguous: it holds more than one save. Keep only one.',
  ),
  encoding: t(
    '无法确定这个文件的编码。请另存为 UTF-8 后再试。',
    'The encoding of this file is ambiguous: it is not UTF-8, UTF-16 or GBK. Save it again as UTF-8.',
  ),
  tooLarge: t(
    '太大了：存档不会超过 {megabytes} MB。',
    'This is too large: a save is at most {megabytes} MB.',
  ),
  tooDeep: t(
    '嵌套太深：存档不会超过 {most} 层。',
    'This is nested too deeply: a save is at most {most} levels deep.',
  ),
  tooMany: t('条目太多：存档不会超过 {most} 项。', 'This has too many values: a save holds at most {most}.'),
  codeCutShort: t(
    '存档码不完整：缺少末尾的校验码。请把它整个复制过来。',
    'This code is cut short: the checksum at its end is missing. Copy the whole of it.',
  ),
  codeAltered: t(
    '存档码在途中被改动了，校验不符。请重新复制。',
    'This code was altered on its way: its checksum does not match. Copy it again.',
  ),
  sealed: t(
    '这份存档加了口令，请输入口令。',
    'This save is under a passphrase, and cannot be read without it.',
  ),
  wrongPassphrase: t('口令不对。', 'That is not this save’s passphrase.'),
  noCipher: t(
    '浏览器只在 HTTPS 或 localhost 上提供加密。请在那样的地址打开游戏，或者不用口令。',
    'Browsers offer encryption only over HTTPS or on localhost. Open the game there, or do without a passphrase.',
  ),
  newer: t(
    '存档来自更新的版本（version {version}），请先更新游戏。',
    'This save is from a newer version of the game (version {version}); update the game first.',
  ),
  badPack: t('存档带的扩展包用不了。{why}', 'The packs of this save cannot be used. {why}'),
  badField: t('存档中的 {field} 不对：{problem}。', 'The save’s {field} is wrong: {problem}.'),
};

/** A field's name comes from the text, which may be of any length. */
const LONGEST_FIELD = 120;

/** Why a save cannot be read or written. `message` is the English of `text`. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  readonly code: keyof typeof CAUSES;
  readonly text: Text;

  constructor(code: keyof typeof CAUSES, blanks: Blanks = {}) {
    const field = String(blanks.field).slice(0, LONGEST_FIELD);
    const text = fill(CAUSES[code], { ...blanks, field });
    super(text.en);
    this.code = code;
    this.text = text;
  }
}
