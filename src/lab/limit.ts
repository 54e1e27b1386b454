import { MOST_TRANSPORTS } from './settings';

/** The search for the most transports that hold a frame rate: up by fours, then by halves between pass and fail. */
export interface Search {
  fps: number;
  /** The highest count that held, or 0, and the lowest that did not. */
  passed: number;
  failed: number | null;
  /** The count to measure now. Null once the search is over, and `passed` is the answer. */
  trying: number | null;
}

const FIRST = 1000;
const RAMP = 4;
/** It stops when the failing count is within this factor of the passing one. */
const CLOSE = 1.25;
/** A screen of 60 Hz gives 59.9 frames, and one dropped frame is no failure. */
const ALLOWANCE = 0.95;

export function beginSearch(fps: number): Search {
  return { fps, passed: 0, failed: null, trying: FIRST };
}

function nextCount(passed: number, failed: number | null): number | null {
  if (failed === null) return passed < MOST_TRANSPORTS ? Math.min(MOST_TRANSPORTS, passed * RAMP) : null;
  if (passed === 0) return failed > 1 ? 1 : null;
  const between = Number(Math.round(Math.sqrt(passed * failed)).toPrecision(2));
  return failed > passed * CLOSE && between > passed && between < failed ? between : null;
}

/** `pace` is game time passed over time asked for: frames bought by slowing the simulation do not count. */
export function advanceSearch(search: Search, measured: { fps: number; pace: number }): Search {
  const held = measured.fps >= search.fps * ALLOWANCE && measured.pace >= ALLOWANCE;
  const passed = held ? search.trying! : search.passed;
  const failed = held ? search.failed : search.trying;
  return { fps: search.fps, passed, failed, trying: nextCount(passed, failed) };
}
