import type { Pack, Translation } from '../data/pack/schema';
import { checkPackSize, PackError, readPack } from '../save/pack';
import { databaseStore, type Store } from './stores';

export type TranslationPack = Pack & { translation: Translation };

function translationIn(file: Uint8Array): TranslationPack {
  const { translation, ...pack } = readPack(file);
  if (!translation) throw new PackError('noTranslation');
  return { ...pack, translation };
}

/** The translation packs that this browser keeps, by id. They have a database of their own, apart from the saves. */
export class Translations {
  constructor(private readonly store: Store = databaseStore('underworld_translations')) {}

  /** Replaces a pack of the same id. A file that is refused changes nothing. */
  async add(file: Blob): Promise<TranslationPack> {
    checkPackSize(file.size);
    const pack = translationIn(new Uint8Array(await file.arrayBuffer()));
    await this.store.write(pack.id, JSON.stringify(pack));
    return pack;
  }

  /** It was checked as it was added. */
  async read(id: string): Promise<TranslationPack | undefined> {
    return JSON.parse((await this.store.read(id)) ?? 'null') ?? undefined;
  }

  async all(): Promise<TranslationPack[]> {
    const packs = await Promise.all((await this.store.keys()).map((id) => this.read(id)));
    return packs.filter((pack) => pack !== undefined);
  }

  remove(id: string): Promise<void> {
    return this.store.remove(id);
  }
}
