// An export is a save with one more field, which holds the Long Descent and its record. Other readers pass it by.
import { z } from 'zod';
import { t } from '../data/text';
import { descentView, openSession, type Session } from '../game';
import { checked } from '../save/checked';
import { SaveError } from '../save/error';
import { codeOf } from '../save/text/code';
import { findSave } from '../save/text/find';
import { runsSchema, type DescentRun } from './descentRuns';

export interface Parcel {
  story: Session | null;
  descent: Session | null;
  runs: DescentRun[];
}

const FIELD = 'longDescent';
const fieldSchema = z.object({ save: z.string().optional(), runs: runsSchema }).default({ runs: [] });

export function isDescent(game: Session): boolean {
  return game.look(descentView) !== null;
}

/** From the texts of the two saves, of which there must be one. */
export function pack(story: string | null, descent: string | null, runs: readonly DescentRun[]): string {
  if (descent === null && runs.length === 0) return story!;
  const field = { ...(story !== null && descent !== null && { save: codeOf(descent) }), runs };
  return `${(story ?? descent)!.slice(0, -1)},"${FIELD}":${JSON.stringify(field)}}`;
}

function openDescent(text: string): Session {
  const field = `${FIELD}.save`;
  let game: Session;
  try {
    game = openSession(text);
  } catch (error) {
    throw error instanceof SaveError ? new SaveError('badField', { field, problem: error.text }) : error;
  }
  if (isDescent(game)) return game;
  throw new SaveError('badField', { field, problem: t('它不是一局闯十八层', 'it is no Long Descent') });
}

/** Takes whatever a save's reader does. Throws a `SaveError` that names the cause. */
export function unpack(text: string): Parcel {
  const game = openSession(text);
  const { save, runs } = checked(fieldSchema, findSave(text)[FIELD], FIELD);
  if (isDescent(game)) return { story: null, descent: game, runs };
  return { story: game, descent: save === undefined ? null : openDescent(save), runs };
}
