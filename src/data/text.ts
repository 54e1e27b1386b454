export type Language = 'zh' | 'en';

/** Anything a player reads exists in both languages, side by side. */
export type Text = Readonly<Record<Language, string>>;

/** Values for a text's `{placeholders}`. */
export type Blanks = Readonly<Record<string, string | number | Text>>;

export function t(zh: string, en: string): Text {
  return { zh, en };
}

const GROUPED = new Intl.NumberFormat('en-US');

/** Both languages group digits in threes. */
function spell(value: string | number): string {
  return typeof value === 'number' && Math.abs(value) >= 1000 ? GROUPED.format(value) : String(value);
}

/** What a filled text was made of. Any other language starts again from these. */
interface Origin {
  text: Text;
  blanks: Blanks;
}

const origins = new WeakMap<Text, Origin>();

export function originOf(text: Text): Origin | undefined {
  return origins.get(text);
}

/** Puts values into a text's `{placeholders}`, in both languages. */
export function fill(text: Text, blanks: Blanks): Text {
  const inLanguage = (language: Language): string =>
    text[language].replace(/\{(\w+)\}/g, (whole, key: string) => {
      const value = blanks[key] ?? whole;
      return typeof value === 'object' ? value[language] : spell(value);
    });
  const filled = t(inLanguage('zh'), inLanguage('en'));
  origins.set(filled, { text, blanks });
  return filled;
}

/** One or more texts in a row. `pair` says how a `{first}` and the `{next}` are put together. */
export function joined(parts: readonly Text[], pair: Text = t('{first}、{next}', '{first}, {next}')): Text {
  return parts.reduce((first, next) => fill(pair, { first, next }));
}
