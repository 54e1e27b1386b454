/** What the build learns from OpenCC about the game's own text. */
export interface Conversion {
  /** Characters, and in the same order the traditional form that each usually takes. */
  simple: string;
  usual: string;
  /** The runs of hanzi in which some character takes another form. */
  runs: Record<string, string>;
}

export const HANZI_RUN = /\p{sc=Han}+/gu;

const QUOTES: Record<string, string> = { '“': '「', '”': '」', '‘': '『', '’': '』' };

/** Text that the build never saw, such as a pack's, is converted character by character. */
export function toTraditional({ simple, usual, runs }: Conversion): (text: string) => string {
  const forms = [...usual];
  const formOf = new Map([...simple].map((character, at) => [character, forms[at]]));
  return (text) =>
    text
      .replace(HANZI_RUN, (run) => runs[run] ?? [...run].map((each) => formOf.get(each) ?? each).join(''))
      .replace(/[“”‘’]/g, (quote) => QUOTES[quote]);
}
