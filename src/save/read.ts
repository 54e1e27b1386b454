import { amount } from '../data/content/language';
import { builtInContent, type Content } from '../rules/content';
import { adoptBareSave } from './bare';
import { contentFor } from './carriedPacks';
import { checked } from './checked';
import { SaveError } from './error';
import { fieldsOf, gameFrom, SAVE_VERSION, type SavedGame } from './save';
import { findSave } from './text/find';
import type { Fields } from './text/json';
import { fromVersion1 } from './version1';

/**
 * The step at index n takes a save of version n to a later one. A change of format raises `SAVE_VERSION`, adds a
 * step here, and stores a save of the new version beside the others in the tests' fixtures.
 */
const MIGRATIONS: readonly ((fields: Fields, content: Content) => Fields)[] = [
  (bare, content): Fields => fieldsOf(adoptBareSave(bare, content)),
  fromVersion1,
];

/** A bare save counts as version 0. A later save that has lost its version is not bare. */
function versionOf(fields: Fields): number {
  const isBare = !['version', 'clock', 'revision'].some((key) => key in fields);
  return isBare ? 0 : checked(amount.min(1), fields.version, 'version');
}

/** Whether a readable save needs no migration. */
export function isCurrentFormat(text: string): boolean {
  return text.startsWith(`{"version":${SAVE_VERSION},`) || versionOf(findSave(text)) === SAVE_VERSION;
}

/** The one reader: of stored games, files, pasted text and codes. Throws a `SaveError` that names the cause. */
export function readSave(text: string, content: Content = builtInContent()): SavedGame {
  let fields = findSave(text);
  // The version comes first, because the schema would strip a newer save's unknown keys without a word.
  const version = versionOf(fields);
  if (version > SAVE_VERSION) throw new SaveError('newer', { version });
  while (versionOf(fields) < SAVE_VERSION) fields = MIGRATIONS[versionOf(fields)](fields, content);
  return gameFrom(fields, contentFor(fields, content));
}
