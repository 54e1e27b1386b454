import { IntlMessageFormat } from 'intl-messageformat';
import { fill, t, type Text } from '../text';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

/** The parser's numbers for kinds of part. */
const [LITERAL, BLANK, PLURAL, POUND] = [0, 1, 6, 7];

const NOT_ICU = t('不是有效的 ICU 消息（{why}）', 'it is not a valid ICU message ({why})');
const NO_SUCH_BLANK = t('原文里没有 {blank}', 'the English has no {blank}');

export function blanksOf(english: string): string[] {
  return english.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

/** The game has already written each figure as it wants it, such as 38.6K, so `#` and every format show just that. */
function asWritten(parts: readonly Part[], known: readonly string[], counted?: string): Part[] {
  return parts.map((part) => {
    const type: number = part.type;
    if (type === LITERAL) return part;
    const value = type === POUND ? counted! : (part as { value: string }).value;
    if (!known.includes(value)) throw new RangeError(`{${value}}`, { cause: NO_SUCH_BLANK });
    if (!('options' in part)) return { type: BLANK, value } as Part;
    for (const option of Object.values(part.options))
      option.value = asWritten(option.value, known, type === PLURAL ? value : counted);
    return part;
  });
}

/** An apostrophe is always an apostrophe: ICU would take the one in l'{item} for a quote. Nothing is markup. */
export function compile(english: string, message: string, language: string): IntlMessageFormat {
  const parsed = new IntlMessageFormat(message.replace(/''?/g, "''"), language, {}, { ignoreTag: true });
  return new IntlMessageFormat(asWritten(parsed.getAst(), blanksOf(english)), language);
}

/** Why a message cannot stand for that English. */
export function messageFault(english: string, message: string): Text | undefined {
  try {
    return void compile(english, message, 'en');
  } catch (error) {
    const { cause, message: why } = error as Error;
    return cause === NO_SUCH_BLANK ? fill(NO_SUCH_BLANK, { blank: why }) : fill(NOT_ICU, { why });
  }
}
