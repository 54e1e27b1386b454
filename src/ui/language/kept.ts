import { PackShelf } from '../../storage/packShelf';
import type { Translator } from '../kit/language';
import { translatorOf } from './translated';

export const shelf = new PackShelf();

export async function keptTranslator(id: string): Promise<Translator> {
  const pack = await shelf.read(id);
  if (!pack?.translation) throw new Error(`No translation is kept as ${id}.`);
  return translatorOf(pack.translation);
}
