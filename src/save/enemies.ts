import { z } from 'zod';
import { amount, contentId } from '../data/content/language';
import { MOST_IN_COLUMN } from '../ecs/travel/components';
import { sheetIndex, type EnemySheet } from '../ecs/travel/enemies';
import type { World } from '../ecs/world';
import { unknownValue } from './checked';
import { SaveError } from './error';

const stat = amount.max(MOST_IN_COLUMN);

/** What all enemies of one kind, level and size share. The kind goes by its id. */
export const sheetSchema = z.object({
  kind: contentId(),
  level: stat,
  maxHealth: stat.min(1),
  attack: stat,
  defense: stat,
  speed: stat,
});
export type SavedSheet = z.infer<typeof sheetSchema>;

export function writeSheet({ kind, ...stats }: EnemySheet): SavedSheet {
  return { kind: kind.id, ...stats };
}

/** Throws at an id that the content does not have. */
export function named<Entry>(entries: ReadonlyMap<string, Entry>, id: string, field: string): Entry {
  const entry = entries.get(id);
  if (entry === undefined) throw new SaveError('badField', { field, problem: unknownValue(id) });
  return entry;
}

/** Returns its index in the pool. */
export function readSheet(world: World, sheet: SavedSheet, field: string): number {
  return sheetIndex(world, { ...sheet, kind: named(world.content.enemyById, sheet.kind, `${field}.kind`) });
}
