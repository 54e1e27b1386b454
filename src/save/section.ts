import type { z } from 'zod';
import type { World } from '../ecs/world';
import type { Meta } from './meta';

/** One top-level key of a save. Entity ids stay out of it, and so does anything in query order. */
export interface Section<Data = unknown> {
  schema: z.ZodType<Data>;
  write(world: World, meta: Meta): NoInfer<Data>;
  /** Fills a fresh world. It may throw a `SaveError` at data that fits the schema and still makes no sense. */
  read(world: World, data: NoInfer<Data>): void;
}

export function section<Data>(definition: Section<Data>): Section<Data> {
  return definition;
}

/** A section that is one of the world's resources, just as it is. */
export function resource<Key extends 'realm' | 'fleet' | 'story' | 'descent' | 'ledger'>(
  key: Key,
  schema: z.ZodType<World[Key]>,
): Section<World[Key]> {
  return { schema, write: (world) => world[key], read: (world, data) => void (world[key] = data) };
}
