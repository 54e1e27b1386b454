import { z } from 'zod';

export const fleetSchema = z.object({});
export type Fleet = z.infer<typeof fleetSchema>;

export function newFleet(): Fleet {
  return {};
}
