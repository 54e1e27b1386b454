import { fill, t, type Blanks, type Text } from '../data/text';

const CAUSES = {
  notJson: t(
    '这不是完整的存档：文本无法按 JSON 读取。',
    'This is not a whole save: the text cannot be read as JSON.',
  ),
  notSave: t(
    '这不是地府游戏的存档：缺少 playerInfo。',
    'This is not a save of this game: it has no playerInfo.',
  ),
  newer: t(
    '存档来自更新的版本（格式 {version}），请先更新游戏。',
    'This save is from a newer version of the game (format {version}); update the game first.',
  ),
  badField: t('存档中的 {field} 不对：{problem}', 'The save’s {field} is wrong: {problem}'),
};

/** Why a save cannot be read or written. `message` is the English of `text`. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  readonly code: keyof typeof CAUSES;
  readonly text: Text;

  constructor(code: keyof typeof CAUSES, blanks: Blanks = {}) {
    const text = fill(CAUSES[code], blanks);
    super(text.en);
    this.code = code;
    this.text = text;
  }
}
