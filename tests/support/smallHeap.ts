import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Answer {
  what: string;
  message: string;
  isExpected: boolean;
  ms: number;
}

/** Rejects if the readers need more than 256 MB of heap. */
export async function answersToOversized(...flags: '--all'[]): Promise<Answer[]> {
  const program = ['--max-old-space-size=256', '--import', 'tsx', 'tests/support/oversized.ts', ...flags];
  return JSON.parse((await promisify(execFile)(process.execPath, program)).stdout);
}
