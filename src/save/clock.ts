import { z } from 'zod';
import { amount } from '../data/content/language';
import { PACES } from '../data/time';
import { allStreams, setStreams, STREAM_IDS } from '../ecs/streams';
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
  write(world) {
    const { seed, pace, tick, lastCommandAt, date } = world;
    return { seed, pace, tick, lastCommandAt, date, streams: allStreams(world) };
  },
  read(world, { streams, ...data }): void {
    Object.assign(world, data);
    setStreams(world, streams);
  },
});
