import { z } from 'zod';

export const realmSchema = z.object({});
export type Realm = z.infer<typeof realmSchema>;

export function newRealm(): Realm {
  return {};
}
