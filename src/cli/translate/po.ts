// From the game's template to a translator's PO file, and from that to a pack.
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { messageFault } from '../../data/pack/message';
import { PACK_FORMAT, PACK_VERSION, type Pack, type Translation } from '../../data/pack/schema';

const MOST_FAULTS_NAMED = 10;

export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  return Object.values(translations)
    .flatMap((byEnglish) => Object.values(byEnglish))
    .filter(({ msgid }) => msgid !== '');
}

export function isDone({ msgstr, comments }: GetTextTranslation): boolean {
  return Boolean(msgstr[0]?.trim()) && !/\bfuzzy\b/.test(comments?.flag ?? '');
}

/** The template, for one language, with whatever an earlier file had translated. */
export function poFor(
  template: GetTextTranslations,
  language: string,
  earlier?: GetTextTranslations,
): Buffer {
  const file = structuredClone(template);
  const known = new Map(
    (earlier ? entriesOf(earlier) : []).map((each) => [`${each.msgctxt}\n${each.msgid}`, each]),
  );
  for (const entry of entriesOf(file)) {
    const old = known.get(`${entry.msgctxt}\n${entry.msgid}`);
    if (!old) continue;
    entry.msgstr = old.msgstr;
    entry.comments = { ...entry.comments, flag: old.comments?.flag, translator: old.comments?.translator };
  }
  return po.compile({ ...file, headers: { ...file.headers, Language: language } }, { foldLength: 0 });
}

/** Every vowel gains an accent and a twin, so words grow by about a third, and one that has neither has escaped. */
export function pseudo(english: string): string {
  const [plain, accented] = ['aeiouAEIOU', 'áéíóúÁÉÍÓÚ'];
  return english.replace(/\{\w+\}|([aeiou])/gi, (blank, vowel?: string) => {
    const letter = vowel && accented[plain.indexOf(vowel)];
    return letter ? letter + letter.toLowerCase() : blank;
  });
}

function checkEntries(entries: readonly GetTextTranslation[]): void {
  const faults = entries.flatMap(({ msgid, msgstr }) => {
    const fault = messageFault(msgid, msgstr[0]);
    return fault ? `of "${msgid}" is wrong: ${fault.en}` : [];
  });
  if (faults.length === 0) return;
  const more = faults.length > MOST_FAULTS_NAMED ? `; and ${faults.length - MOST_FAULTS_NAMED} more` : '';
  throw new Error(`The translation ${faults.slice(0, MOST_FAULTS_NAMED).join('; that ')}${more}.`);
}

/** Leaves out what is empty or fuzzy. Throws an error that names each message at fault. */
export function packOf(
  entries: readonly GetTextTranslation[],
  language: string,
  id: string,
  name: string,
): Pack {
  checkEntries(entries.filter(isDone));
  const byEnglish = new Map<string, GetTextTranslation[]>();
  for (const entry of entries) byEnglish.set(entry.msgid, [...(byEnglish.get(entry.msgid) ?? []), entry]);
  const messages = [...byEnglish].flatMap(
    ([english, meanings]): [string, Translation['messages'][string]][] => {
      const done = meanings.filter(isDone).map(({ msgctxt = '', msgstr }) => [msgctxt, msgstr[0]]);
      if (done.length === 0) return [];
      const isOneMeaning = done.length === meanings.length && done.every(([, text]) => text === done[0][1]);
      return [[english, isOneMeaning ? done[0][1] : Object.fromEntries(done)]];
    },
  );
  const translation = { language, messages: Object.fromEntries(messages) };
  return { format: PACK_FORMAT, version: PACK_VERSION, id, name: { zh: name, en: name }, translation };
}
