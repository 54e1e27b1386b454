import type { Plugin } from 'vite';
import { z } from 'zod';
import { packSchema } from '../src/data/pack/schema';

/** What an editor needs to complete and check a pack. Rules between fields are left to `pack check`. */
export function packJsonSchema(): z.core.JSONSchema.JSONSchema {
  const schema = z.toJSONSchema(packSchema, { io: 'input', target: 'draft-7', reused: 'ref' });
  return {
    ...schema,
    title: 'A content pack for Underworld',
    allowComments: true,
    allowTrailingCommas: true,
  };
}

export function shipPackSchema(): Plugin {
  return {
    name: 'underworld-pack-schema',
    generateBundle(): void {
      this.emitFile({
        type: 'asset',
        fileName: 'pack.schema.json',
        source: JSON.stringify(packJsonSchema()),
      });
    },
  };
}
