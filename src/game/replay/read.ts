import { fill, type Text } from '../../data/text';
import { RULES_VERSION } from '../../data/version';
import { SaveError } from '../../save/error';
import { PackError } from '../../save/pack';
import { decodeFile } from '../../save/text/encoding';
import { JsonError, readJson } from '../../save/text/json';
import { checkTextSize, hasTooManyValues, MOST_BYTES } from '../../save/text/limits';
import { asWritten } from '../../save/text/pasted';
import { checkName, type NewGame } from '../newWorld';
import { newSession, type Session } from '../session';
import {
  envelopeSchema,
  REPLAY_FORMAT,
  REPLAY_PROBLEMS,
  replaySchema,
  stepSchema,
  type Envelope,
} from './format';
import { hasTooManySteps, REPLAY_BOUNDS, TOO_MANY, tooMuchWork } from './limits';
import { resultOf } from './record';
import { scripted, type Scripted, type ReplayStep } from './script';
import type { z } from 'zod';

export const MOST_REPLAY_BYTES = MOST_BYTES;

export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(readonly text: Text) {
    super(text.en);
  }
}

/** A replay that has been opened. It can always show how it ended; under its own rules it can also be played. */
export interface OpenReplay extends Pick<Envelope, 'result' | 'save'> {
  playback: { played: Scripted } | { problem: Text };
}

/** Plain JSON is tried first because it is much faster, and a replay is large. */
function parse(text: string): unknown {
  if (!text.includes(REPLAY_FORMAT)) throw new ReplayError(REPLAY_PROBLEMS.notReplay);
  if (hasTooManyValues(text, REPLAY_BOUNDS)) throw new ReplayError(TOO_MANY);
  try {
    return JSON.parse(text);
  } catch {
    return readJson(asWritten(text, text.indexOf('{'), REPLAY_BOUNDS).json, REPLAY_BOUNDS);
  }
}

function decode(file: Uint8Array): unknown {
  try {
    const text = decodeFile(file);
    checkTextSize(text);
    return parse(text);
  } catch (error) {
    if (!(error instanceof SaveError || error instanceof JsonError)) throw error;
    if (error instanceof JsonError && error.code === 'damaged')
      throw new ReplayError(fill(REPLAY_PROBLEMS.damaged, { field: error.place.field }));
    throw new ReplayError(error.code === 'tooLarge' ? REPLAY_PROBLEMS.tooLarge : REPLAY_PROBLEMS.notJson);
  }
}

function checked<Data>(schema: z.ZodType<Data>, data: unknown, ...within: PropertyKey[]): Data {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const field = [...within, ...path].join('.');
  throw new ReplayError(fill(REPLAY_PROBLEMS.badField, { field, problem: message }));
}

function checkedSteps(steps: unknown[]): ReplayStep[] {
  if (hasTooManySteps(steps)) throw new ReplayError(TOO_MANY);
  steps.forEach((step, index) => checked(stepSchema, step, 'steps', index));
  const tooLong = tooMuchWork(steps as ReplayStep[]);
  if (tooLong) throw new ReplayError(tooLong);
  return steps as ReplayStep[];
}

function begun(start: NewGame): Session {
  try {
    return newSession(start);
  } catch (error) {
    if (!(error instanceof PackError || error instanceof RangeError)) throw error;
    const [field, problem] =
      error instanceof PackError ? ['start.packs', error.text] : ['start', error.message];
    throw new ReplayError(fill(REPLAY_PROBLEMS.badField, { field, problem }));
  }
}

/** Throws a `ReplayError` that names the cause. */
export function openReplay(file: Uint8Array): OpenReplay {
  const data = decode(file);
  const { rules, result, save } = checked(envelopeSchema, data);
  if (rules !== RULES_VERSION)
    return {
      result,
      save,
      playback: { problem: fill(REPLAY_PROBLEMS.otherRules, { theirs: rules, ours: RULES_VERSION }) },
    };

  const { start, steps } = checked(replaySchema, data);
  const badName = checkName(start.name);
  if (badName)
    throw new ReplayError(fill(REPLAY_PROBLEMS.badField, { field: 'start.name', problem: badName.text }));
  return { result, save, playback: { played: scripted(begun(start), checkedSteps(steps)) } };
}

/** Why a replay that has been played to its end is not the game that it claims to be. */
export function discrepancy(played: Scripted, result: Envelope['result']): Text | undefined {
  const reached = resultOf(played);
  const field = (Object.keys(reached) as (keyof typeof reached)[]).find(
    (key) => reached[key] !== result[key],
  );
  return (
    played.problem() ??
    (field &&
      fill(REPLAY_PROBLEMS.differs, {
        field,
        found: String(reached[field]),
        recorded: String(result[field]),
      }))
  );
}
