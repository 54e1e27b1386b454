import { fill, originOf, t, type Text } from '../../data/text';
import { toTraditional, type Conversion } from '../../data/traditional';
import type { Translator } from '../kit/language';

/** A text that was filled in is converted part by part, so that a player's name stays as it was typed. */
export function traditionalBy(conversion: Conversion): Translator {
  const convert = toTraditional(conversion);
  function converted(text: Text): Text {
    const origin = originOf(text);
    if (!origin) return t(convert(text.zh), text.en);
    const blanks = Object.entries(origin.blanks).map(([key, value]) => [
      key,
      typeof value === 'object' ? converted(value) : value,
    ]);
    return fill(converted(origin.text), Object.fromEntries(blanks));
  }
  return { locale: 'zh-Hant', say: (text) => converted(text).zh };
}
