import { useEffect, useState } from 'preact/hooks';
import { addsContent } from '../../data/pack/merge';
import type { Pack } from '../../data/pack/schema';
import { t } from '../../data/text';
import { checkPacks, PackError } from '../../game';
import { readPackFile, readTranslationFile } from '../../storage/files';
import { prefer, preferences } from '../kit';
import { translator } from '../kit/language';
import { PACK_PREFIX, type Preferences } from '../kit/preferences';
import { shelf } from '../language/kept';
import { translatorOf } from '../language/translated';
import { packsOn } from './chosen';

const NOT_KEPT = t('浏览器没能保存这个扩展包。', 'The browser could not keep this pack.');

export const languageOf = ({ id }: Pack): Preferences['language'] => `${PACK_PREFIX}${id}`;

interface Shelf {
  /** Undefined until they have been read. */
  packs?: Pack[];
  /** Why the last change was refused. */
  refusal?: Pick<PackError, 'text' | 'faults'>;
  add(file: Blob): void;
  addTranslation(file: Blob): void;
  turn(pack: Pack, isOn: boolean): void;
  remove(pack: Pack): void;
  /** Shows whatever this throws. */
  attempt(action: () => Promise<void>): void;
}

/** The ids that would be on with this pack. Throws if it clashes with those that are. */
async function onWith(pack: Pack): Promise<string[]> {
  const others = (await packsOn()).filter(({ id }) => id !== pack.id);
  return checkPacks([...others, pack]).map(({ id }) => id);
}

function turnOff({ id }: Pack): void {
  prefer({ packs: preferences.peek().packs.filter((each) => each !== id) });
}

/** A file that is refused changes nothing. A translation by itself is taken up at once. */
async function keep(pack: Pack, isLanguage = !addsContent(pack)): Promise<void> {
  const on = await onWith(pack);
  await shelf.keep(pack);
  prefer({ packs: on });
  const isInUse = languageOf(pack) === preferences.peek().language;
  if (!pack.translation) return isInUse ? prefer({ language: 'en' }) : undefined;
  // A new draft of the translation that is in use changes no preference.
  if (isInUse) translator.value = translatorOf(pack.translation);
  else if (isLanguage) prefer({ language: languageOf(pack) });
}

async function remove(pack: Pack): Promise<void> {
  await shelf.remove(pack.id);
  turnOff(pack);
  if (languageOf(pack) === preferences.peek().language) prefer({ language: 'en' });
}

/** The packs that this browser keeps, and the ways to change them. */
export function useShelf(): Shelf {
  const [packs, setPacks] = useState<Pack[]>();
  const [refusal, setRefusal] = useState<Shelf['refusal']>();
  // A browser that denies storage keeps none.
  const list = (): Promise<void> => shelf.all().then(setPacks, () => setPacks([]));
  useEffect(() => void list(), []);

  function attempt(action: () => Promise<void>): void {
    setRefusal(undefined);
    action().then(list, (error: unknown) =>
      setRefusal(error instanceof PackError ? error : { text: NOT_KEPT, faults: [] }),
    );
  }
  return {
    packs,
    refusal,
    attempt,
    add: (file) => attempt(async () => keep(await readPackFile(file))),
    addTranslation: (file) => attempt(async () => keep(await readTranslationFile(file), true)),
    turn: (pack, isOn) => attempt(async () => (isOn ? prefer({ packs: await onWith(pack) }) : turnOff(pack))),
    remove: (pack) => attempt(() => remove(pack)),
  };
}
