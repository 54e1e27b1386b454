import { execFileSync } from 'node:child_process';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import { TICK_MS } from '../../src/data/time';
import type { StressResult } from '../../src/lab/stress';

export const TURN_SECONDS = (TURN_TICKS * TICK_MS.standard) / 1000;

/** Runs a script in a fresh process, and reads the JSON that it prints. */
export function node<Result>(...args: (string | number)[]): Result {
  return JSON.parse(
    execFileSync(process.execPath, args.map(String), {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    }),
  );
}

/** The built command, for about this many turns. */
export function stress(transports: number, turns: number, ...flags: string[]): StressResult {
  const seconds = (turns / transports) * TURN_SECONDS;
  return node(
    'dist/lib/cli.js',
    'stress',
    '--json',
    '--transports',
    transports,
    '--seconds',
    seconds,
    ...flags,
  );
}
