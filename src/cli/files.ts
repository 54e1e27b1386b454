import { closeSync, existsSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';

const MEGABYTE = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

function attempt<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`, { cause: error });
  }
}

/** Stops reading at the limit, so that an endless pipe is refused as quickly as a large file. */
export function readInput(path: string, maxMegabytes: number = 16): Buffer {
  return attempt('read', path, () => {
    const buffer = Buffer.allocUnsafe(maxMegabytes * MEGABYTE + 1);
    const file = openSync(path, 'r');
    try {
      let length = 0;
      for (let count = 1; count > 0; length += count)
        count = readSync(file, buffer, length, buffer.length - length, null);
      if (length === buffer.length) throw new Error(`it is larger than ${maxMegabytes} MB`);
      return buffer.subarray(0, length);
    } finally {
      closeSync(file);
    }
  });
}

export function writeOutput(path: string, contents: string | Uint8Array): void {
  attempt('write', path, () => writeFileSync(path, contents));
}

/** Lets a long command fail before its work, not after. It leaves the path as it found it. */
export function checkWritable(path: string): void {
  const existed = existsSync(path);
  attempt('write', path, () => closeSync(openSync(path, 'a')));
  if (!existed) rmSync(path);
}
