import { z } from 'zod';
import { amount } from '../ecs/schema';

const volume = z.number().min(0).max(100);
const moment = z.iso.datetime({ offset: true }).nullable();

/** What a save holds besides the simulation. None of it changes an outcome, and none of it is hashed. */
export const metaSchema = z.object({
  /** Rises with every write, so that the latest of two copies is known without trusting a clock. */
  revision: amount,
  settings: z.object({
    musicVolume: volume,
    soundVolume: volume,
    autoSave: z.boolean(),
    notifications: z.boolean(),
  }),
  /** With no `lastSave`, no time away is caught up. `totalPlayTime` is in milliseconds. */
  timestamps: z.object({ lastLogin: moment, lastSave: moment, totalPlayTime: amount }),
});
export type Meta = z.infer<typeof metaSchema>;

export function newMeta(): Meta {
  return {
    revision: 0,
    settings: { musicVolume: 70, soundVolume: 80, autoSave: true, notifications: true },
    timestamps: { lastLogin: null, lastSave: null, totalPlayTime: 0 },
  };
}
