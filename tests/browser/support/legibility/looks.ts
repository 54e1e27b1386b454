// Runs in the page: changes its language and the size of its text, as another tab's settings would.
import { faultsOf, type Scope } from './faults';

export { faultsOf };

export interface Look {
  language: string;
  textSize: number;
}

const KEY = 'underworld_preferences';

/** What is the same in every language: a player's own words, a code, a key's cap, a seal's character. */
const VERBATIM = '[data-verbatim], [aria-hidden=true], kbd, code, textarea';
/** In the pseudo-language every vowel has an accent. */
const UNTRANSLATED = /\p{sc=Han}|[a-z][aeiou]|[aeiou][a-z]/iu;

/** The browser writes these in the pack's own language, which for the pseudo-language is English. */
const DATE = /[A-Z][a-z]{2} \d+, \d{4}, \d+:\d+\s[AP]M/g;

/** The words that did not go through the translation. `names` are the player's own. */
export function escapedWords(names: readonly string[]): string[] {
  const texts = [...document.querySelectorAll('body *')]
    .filter((element) => !element.closest(VERBATIM))
    .flatMap((element) => [
      ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ]);
  const escaped = texts.filter((text) =>
    UNTRANSLATED.test(names.reduce((left, name) => left.replaceAll(name, ''), text.replace(DATE, ''))),
  );
  return [...new Set(escaped)].map((text) => `“${text.slice(0, 200)}” escaped translation`);
}

export async function faultsIn(look: Look, scope: Scope): Promise<string[]> {
  localStorage.setItem(KEY, JSON.stringify({ ...JSON.parse(localStorage.getItem(KEY) ?? '{}'), ...look }));
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  // Preact renders in a microtask. To wait any longer would let the browser draw a frame that nobody sees.
  await Promise.resolve();
  // Only a layout asks for the slices of the fonts that the new words need.
  document.body.getBoundingClientRect();
  if (document.fonts.status === 'loading') await document.fonts.ready;
  // Spares the frames in which the page would notice for itself.
  dispatchEvent(new Event('resize'));
  return faultsOf(scope);
}
