import { z } from 'zod';
import { command } from './command';
import { refusal } from './refusal';

/** The world knows no wall clock, so the app tells it the date. Dates only go forwards, and each counts once. */
export const newDay = command(
  'newDay',
  { date: z.iso.date() },
  {
    unattended: true,
    refuse: (world, { date }) =>
      world.date !== null && date <= world.date ? refusal('unchanged') : undefined,
    run(world, { date }): void {
      world.date = date;
      world.emit({ type: 'dayBegan', date });
    },
    offers: () => [],
  },
);
