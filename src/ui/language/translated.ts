import type { IntlMessageFormat } from 'intl-messageformat';
import { blanksOf, compile } from '../../data/pack/message';
import type { Translation } from '../../data/pack/schema';
import { fill, originOf, t, type Blanks, type Text } from '../../data/text';
import { numbersIn, type Translator } from '../kit/language';

/** The blanks of a text that is a template literal in the source, and so arrives with them filled. */
const NUMBERED = /\{_\d+\}/;

/** What stands between the fixed parts in `text`, if it has them all. */
function valuesBetween([first, ...rest]: readonly string[], text: string): string[] | undefined {
  if (!text.startsWith(first) || !text.endsWith(rest.at(-1)!)) return undefined;
  const values: string[] = [];
  let at = first.length;
  for (const [index, part] of rest.entries()) {
    const found = index === rest.length - 1 ? text.length - part.length : text.indexOf(part, at + 1);
    if (found <= at) return undefined;
    values.push(text.slice(at, found));
    at = found + part.length;
  }
  return values;
}

/** Says each text as the pack has it, and in English where it has not. */
export function translatorOf({ language, messages }: Translation): Translator {
  const numbers = new Intl.NumberFormat(numbersIn(language), { maximumFractionDigits: 3 });
  const point = numbers.format(0.5)[1];
  const templates = Object.keys(messages).filter((en) => NUMBERED.test(en) && /\p{L}/u.test(en));
  const compiled = new Map<string, IntlMessageFormat>();

  /** To a plural it is the number, and anywhere else the figure as the game wrote it. */
  function figure(value: string | number): object {
    const written = typeof value === 'number' ? numbers.format(value) : value;
    const digits = written.replace(/[\s.,'’+−-]/g, (mark) => (mark === point ? '.' : ''));
    return { toString: () => written, valueOf: () => (digits === '' ? NaN : Number(digits)) };
  }

  function messageFor({ zh, en }: Text): string | undefined {
    const entry = Object.hasOwn(messages, en) ? messages[en] : undefined;
    return typeof entry === 'object' ? (Object.hasOwn(entry, zh) ? entry[zh] : undefined) : entry;
  }

  function format(english: string, message: string, blanks: Blanks): string {
    const key = `${english}\n${message}`;
    if (!compiled.has(key)) compiled.set(key, compile(english, message, language));
    const values = blanksOf(english).map((name) => [name, figure(wordsFor(name, blanks))]);
    return [compiled.get(key)!.format<object>(Object.fromEntries(values))].flat().join('');
  }

  /** A text in a blank may have blanks of its own, which are filled from outside it. */
  function wordsFor(name: string, blanks: Blanks): string | number {
    const { [name]: value = `{${name}}`, ...others } = blanks;
    return typeof value === 'object' ? say(value, others) : value;
  }

  function fromTemplate({ en }: Text): string | undefined {
    for (const template of templates) {
      const values = valuesBetween(template.split(NUMBERED), en);
      const [message] = [messages[template]].flatMap((entry) =>
        typeof entry === 'string' ? entry : Object.values(entry),
      );
      if (!values || !message) continue;
      const words = values.map((value, index) => [`_${index}`, messageFor(t('', value)) ?? value]);
      return format(template, message, Object.fromEntries(words));
    }
    return undefined;
  }

  function say(text: Text, blanks: Blanks = {}): string {
    const origin = originOf(text);
    if (origin) return say(origin.text, { ...blanks, ...origin.blanks });
    const message = messageFor(text);
    if (message !== undefined) return format(text.en, message, blanks);
    const words = blanksOf(text.en).map((name) => [name, wordsFor(name, blanks)]);
    return fromTemplate(text) ?? fill(text, Object.fromEntries(words)).en;
  }

  return { locale: language, say: (text) => say(text) };
}
