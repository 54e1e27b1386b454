import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program that we run but do not ship. */
export interface Program {
  /** The environment variable that names its file. */
  readonly setting: string;
  /** What it is called on PATH. */
  readonly names: readonly string[];
  /** Where installers put it, off PATH. */
  readonly places: readonly string[];
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Looks in the setting, then on PATH, then in the usual places. A setting that is wrong is an error. */
export function findProgram(program: Program, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env[program.setting];
  if (chosen) {
    if (isRunnable(chosen)) return chosen;
    throw new Error(`${program.setting} names ${chosen}, which is not a program.`);
  }
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = program.names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return [...onPath, ...program.places].find(isRunnable);
}
