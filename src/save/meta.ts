import { z } from 'zod';
import { amount } from '../data/content/language';

export const SLOTS = [1, 2, 3] as const;

const volume = z.number().min(0).max(100);
/** Other programs write a space for the T, and +0800 for +08:00. */
const moment = z
  .string()
  .overwrite((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .check(z.iso.datetime({ offset: true }))
  .nullable();

/** What a save holds besides the simulation. None of it changes an outcome, and none of it is hashed. */
export const metaSchema = z.object({
  /** Rises with every write, so that the latest of two copies is known without trusting a clock. */
  revision: amount,
  /** Where this device keeps it. */
  slot: z.literal(SLOTS),
  /** Commands played in a page. Time alone changes a game alike on every device, so sync goes by this. */
  commands: amount,
  /** Drawn afresh by an import or a restore, so that sync does not take that game for the last one played on. */
  branch: amount.optional(),
  settings: z.object({
    musicVolume: volume,
    soundVolume: volume,
    autoSave: z.boolean(),
    notifications: z.boolean(),
  }),
  timestamps: z.object({
    lastLogin: moment,
    /** The instant that the simulation has reached. Without it, no time away is caught up. */
    lastSave: moment,
    /** In milliseconds, like `rewound`. */
    totalPlayTime: amount,
    /** How far the device's clock has been set back, and not yet forward again. */
    rewound: amount,
  }),
});
export type Meta = z.infer<typeof metaSchema>;

export function newMeta(): Meta {
  return {
    revision: 0,
    slot: 1,
    commands: 0,
    settings: { musicVolume: 70, soundVolume: 80, autoSave: true, notifications: true },
    timestamps: { lastLogin: null, lastSave: null, totalPlayTime: 0, rewound: 0 },
  };
}
