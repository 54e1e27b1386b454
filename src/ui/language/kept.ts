import { Translations } from '../../storage/translations';
import type { Translator } from '../kit/language';
import { translatorOf } from './translated';

export const translations = new Translations();

export async function keptTranslator(id: string): Promise<Translator> {
  const pack = await translations.read(id);
  if (!pack) throw new Error(`No translation is kept as ${id}.`);
  return translatorOf(pack.translation);
}
