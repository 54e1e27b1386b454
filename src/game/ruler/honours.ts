import { z } from 'zod';
import { SEAL_COLOURS } from '../../data/ids';
import { SEALS_PER_COLOUR } from '../../data/ruler/growth';
import { TITLE_IDS } from '../../data/ruler/titles';
import { sealsDue } from '../../systems/ruler/levels';
import { command } from '../command';
import { refusal, type Refusal } from '../refusal';

const takeSeal = command(
  'takeSeal',
  { colour: z.enum(SEAL_COLOURS) },
  {
    refuse(world, { colour }): Refusal | undefined {
      if (sealsDue(world) === 0) return refusal('noSealDue');
      return world.ruler.seals[colour] >= SEALS_PER_COLOUR
        ? refusal('sealsFull', { limit: SEALS_PER_COLOUR })
        : undefined;
    },
    run(world, { colour }): void {
      world.ruler.seals[colour]++;
      world.emit({ type: 'sealTaken', colour });
    },
    offers: () => SEAL_COLOURS.map((colour) => ({ colour })),
  },
);

const wearTitle = command(
  'wearTitle',
  { title: z.enum(TITLE_IDS) },
  {
    refuse({ ruler }, { title }): Refusal | undefined {
      if (!ruler.titles.includes(title)) return refusal('titleUnearned');
      return ruler.title === title ? refusal('unchanged') : undefined;
    },
    run: ({ ruler }, { title }) => void (ruler.title = title),
    offers: ({ ruler }) => ruler.titles.map((title) => ({ title })),
  },
);

export const HONOUR_COMMANDS = [takeSeal, wearTitle];
