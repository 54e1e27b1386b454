import { z } from 'zod';
import { PACES } from '../data/time';
import { amount } from '../ecs/schema';
import { STREAM_IDS } from '../ecs/streams';
import { section } from './section';

/** Time and chance. The streams are saved, so a reload never gives another roll. */
export const clock = section({
  schema: z.object({
    seed: z.uint32(),
    pace: z.enum(PACES),
    tick: amount,
    lastCommandAt: amount,
    date: z.iso.date().nullable(),
    streams: z.record(z.enum(STREAM_IDS), z.int32()),
  }),
  write: ({ seed, pace, tick, lastCommandAt, date, streams }) => ({
    seed,
    pace,
    tick,
    lastCommandAt,
    date,
    streams,
  }),
  read: (world, data) => void Object.assign(world, data),
});
