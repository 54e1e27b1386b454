import type { Pack } from '../data/pack/schema';
import { databaseStore, type Store } from './stores';

/** The packs that this browser keeps, by id. They have a database of their own, apart from the saves. */
export class PackShelf {
  constructor(private readonly store: Store = databaseStore('underworld_packs')) {}

  /** Replaces a pack of the same id. */
  async keep(pack: Pack): Promise<void> {
    await this.store.write(pack.id, JSON.stringify(pack));
  }

  /** It was checked before it was kept. */
  async read(id: string): Promise<Pack | undefined> {
    return JSON.parse((await this.store.read(id)) ?? 'null') ?? undefined;
  }

  async all(): Promise<Pack[]> {
    const packs = await Promise.all((await this.store.keys()).map((id) => this.read(id)));
    return packs.filter((pack) => pack !== undefined);
  }

  remove(id: string): Promise<void> {
    return this.store.remove(id);
  }
}
