// The record of Long Descents, and what it has opened.
import { z } from 'zod';
import { STARTING_DICE, STARTING_DIE_IDS, type StartingDieId } from '../data/ventures/descent';
import { EDICTS } from '../data/ventures/edicts';
import { descentCode, descentView, type Session } from '../game';

/** Every win is kept, since wins open edicts and dice, and so many of the rest. */
const KEPT_DEFEATS = 50;
const LONGEST_CODE = 200;
const LATEST_DATE = 8.64e15;

const count = z.int().min(0);

export const runsSchema = z.array(
  z.object({
    /** Tells two tries at one seed apart, so that a descent imported twice counts once. */
    id: count,
    at: count.max(LATEST_DATE),
    seed: count,
    edict: count.max(EDICTS.length),
    floor: count,
    /** One that was left for another has no outcome. */
    outcome: z.enum(['won', 'lost']).nullable(),
    code: z.string().max(LONGEST_CODE),
  }),
);
export type DescentRun = z.infer<typeof runsSchema>[number];

export function runOf(game: Session, at: number): DescentRun {
  const { seed, edicts, floor, outcome } = game.look(descentView)!;
  return {
    id: game.meta.branch ?? seed,
    at,
    seed,
    edict: edicts.length,
    floor,
    outcome,
    code: game.look(descentCode),
  };
}

const reach = ({ floor, outcome }: DescentRun): number =>
  floor + Number(outcome === 'won') + Number(outcome !== null) / 2;

/** The newest first. Of two entries for one descent, the one that got further stands. */
export function merged(...records: (readonly DescentRun[])[]): DescentRun[] {
  const byId = new Map<number, DescentRun>();
  for (const run of records.flat()) {
    const known = byId.get(run.id);
    if (!known || reach(run) > reach(known)) byId.set(run.id, run);
  }
  let defeats = 0;
  return [...byId.values()]
    .sort((a, b) => b.at - a.at)
    .filter(({ outcome }) => outcome === 'won' || ++defeats <= KEPT_DEFEATS);
}

export interface Opened {
  wins: number;
  /** The highest that the page offers. */
  edict: number;
  dice: StartingDieId[];
}

export function openedBy(runs: readonly DescentRun[]): Opened {
  const wins = runs.filter(({ outcome }) => outcome === 'won');
  return {
    wins: wins.length,
    edict: Math.min(
      EDICTS.length,
      wins.reduce((most, { edict }) => Math.max(most, edict + 1), 0),
    ),
    dice: STARTING_DIE_IDS.filter((id) => STARTING_DICE[id].wins <= wins.length),
  };
}
