import { po } from 'gettext-parser';
import type { Message } from './messages.ts';

const GUIDE = `The text of Underworld. Each entry has the English as its source, and the Chinese as its context.
Leave {blanks} as they are, in any order. An empty or fuzzy entry stays in English.
Plurals are ICU messages: {n, plural, one {# soul} other {# souls}}`;

/** The game's text as a gettext template. */
export function templateOf(messages: readonly Message[]): Buffer {
  const header = { msgid: '', msgstr: [''], comments: { translator: GUIDE } };
  const translations: Parameters<typeof po.compile>[0]['translations'] = { '': { '': header } };
  for (const { zh, en, places, about } of messages) {
    const comments = { extracted: about, reference: places.join('\n') };
    (translations[zh] ??= {})[en] = { msgctxt: zh, msgid: en, msgstr: [''], comments };
  }
  const headers = { 'Project-Id-Version': 'underworld-game', 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 });
}
