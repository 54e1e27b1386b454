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

/** Puts values into a text's `{placeholders}`, in both languages. */
export function fill(text: Text, blanks: Blanks): Text {
  const inLanguage = (language: Language): string =>
    text[language].replace(/\{(\w+)\}/g, (whole, key: string) => {
      const value = blanks[key] ?? whole;
      return typeof value === 'object' ? value[language] : spell(value);
    });
  return t(inLanguage('zh'), inLanguage('en'));
}
