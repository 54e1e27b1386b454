import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** An account's file is named by the hash of its secret: nothing that a client sends becomes part of a path. */
const ACCOUNT_FILE = /^[0-9a-f]{64}\.save$/;
const UNFINISHED_FILE = /^[0-9a-f]{64}\.save\.part$/;

export interface Accounts {
  /** Returns the new account's secret, or null when the server is full. */
  create(): Promise<string | null>;
  has(secret: string): boolean;
  /** Empty until the account's first write. */
  read(secret: string): Promise<Buffer>;
  /** Writes only if `mayReplace` accepts what is there now. No other write can come between the two. */
  write(secret: string, bytes: Uint8Array, mayReplace: (present: Buffer) => boolean): Promise<boolean>;
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** A kill at any moment leaves the old file or the new one, whole. */
async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(`${path}.part`, 'w', 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(`${path}.part`, path);
}

export async function openAccounts(folder: string, maxAccounts: number): Promise<Accounts> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const found = await readdir(folder);
  await Promise.all(found.filter((name) => UNFINISHED_FILE.test(name)).map((name) => rm(join(folder, name))));
  // The folder is the only list of accounts, so a file may be deleted or put back while the server runs.
  const count = async (): Promise<number> =>
    (await readdir(folder)).filter((name) => ACCOUNT_FILE.test(name)).length;
  const fileOf = (secret: string): string => `${sha256(secret)}.save`;
  const read = (secret: string): Promise<Buffer> => readFile(join(folder, fileOf(secret)));

  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(task: () => Promise<Result>): Promise<Result> => {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  };

  return {
    read,
    has: (secret) => existsSync(join(folder, fileOf(secret))),
    create: () =>
      inTurn(async () => {
        if ((await count()) >= maxAccounts) return null;
        const secret = randomBytes(16).toString('hex');
        await replaceFile(join(folder, fileOf(secret)), new Uint8Array());
        return secret;
      }),
    write: (secret, bytes, mayReplace) =>
      inTurn(async () => {
        if (!mayReplace(await read(secret))) return false;
        await replaceFile(join(folder, fileOf(secret)), bytes);
        return true;
      }),
  };
}
