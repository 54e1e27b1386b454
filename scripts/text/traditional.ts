// Converts the game's Chinese with OpenCC, and boils the result down to a table that is small enough to ship.
import { Converter } from 'opencc-js/cn2t';
import { HANZI_RUN, toTraditional, type Conversion } from '../../src/data/traditional.ts';
import { CORRECTIONS } from './corrections.ts';

let openCc: ((text: string) => string) | undefined;

/** Taiwan's characters and words, corrected. */
export function convert(run: string): string {
  openCc ??= Converter({ from: 'cn', to: 'twp' });
  return Object.entries(CORRECTIONS).reduce((text, pair) => text.replaceAll(...pair), openCc(run));
}

/** The usual form of each character that has another. */
function usualForms(pairs: readonly [string, string][]): Record<string, string> {
  const counts = new Map<string, number>();
  for (const [from, to] of pairs.map((pair) => pair.map((run) => [...run])))
    if (from.length === to.length)
      from.forEach((each, at) => counts.set(each + to[at], (counts.get(each + to[at]) ?? 0) + 1));
  const rarestFirst = [...counts].sort(([, a], [, b]) => a - b).map(([pair]) => [...pair]);
  const usual = Object.entries<string>(Object.fromEntries(rarestFirst));
  return Object.fromEntries(usual.filter(([from, to]) => from !== to).sort());
}

/** A table by which `toTraditional` gives just what `convert` does, for every run of hanzi in this text. */
export function conversionOf(text: string): Conversion {
  const pairs = [...new Set(text.match(HANZI_RUN))].map((run): [string, string] => [run, convert(run)]);
  const usual = usualForms(pairs);
  const table = { simple: Object.keys(usual).join(''), usual: Object.values(usual).join(''), runs: {} };
  const byCharacter = toTraditional(table);
  return { ...table, runs: Object.fromEntries(pairs.filter(([from, to]) => byCharacter(from) !== to)) };
}
