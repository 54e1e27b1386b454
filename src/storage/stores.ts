import localforage from 'localforage';
import { timed } from '../timing';
import { nextTask } from './nextTask';

/** Why a store did not take or give a text. `silent` is a store that never answered, which is not an empty one. */
export type StoreFault = 'full' | 'denied' | 'silent' | 'garbled';

export class StoreError extends Error {
  constructor(readonly fault: StoreFault) {
    super(`The browser's storage is ${fault}.`);
  }
}

/** Texts by key. Every method rejects with a `StoreError`. */
export interface Store {
  read(key: string): Promise<string | null>;
  /** Resolves only after the text has been read back unchanged. */
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

const ANSWER_WITHIN_MS = 8000;
const BEAT_MS = 100;

export function faultOf(error: unknown): StoreFault {
  if (error instanceof StoreError) return error.fault;
  return (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'denied';
}

/** `action` starts before this returns, so a write to localStorage is done even if the page closes at once. */
async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await timed('save', action);
  } catch (error) {
    throw new StoreError(faultOf(error));
  }
}

/** Takes a function because a browser that denies storage throws on the mere mention of `localStorage`. */
export function localStore(storage: () => Storage): Store {
  return {
    read: (key) => attempt(() => storage().getItem(key)),
    write: (key, text) =>
      attempt(() => {
        storage().setItem(key, text);
        if (storage().getItem(key) !== text) throw new StoreError('garbled');
      }),
    remove: (key) => attempt(() => storage().removeItem(key)),
    keys: () => attempt(() => Array.from({ length: storage().length }, (_, index) => storage().key(index)!)),
  };
}

/** Counts beats that the page was free to hear, so a busy or frozen page does not blame the database. */
function inTime<Result>(action: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    let waited = 0;
    const timer = setInterval(() => {
      waited += BEAT_MS;
      if (waited < ANSWER_WITHIN_MS) return;
      clearInterval(timer);
      reject(new StoreError('silent'));
    }, BEAT_MS);
    attempt(action)
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}

export function databaseStore(name: string = 'underworld'): Store {
  // Left to choose, localforage falls back to localStorage without a word, and the saves here look lost.
  const database = localforage.createInstance({ name, storeName: 'saves', driver: localforage.INDEXEDDB });
  return {
    read: (key) => inTime(() => database.getItem<string>(key)),
    write: (key, text) =>
      inTime(async () => {
        // Keeps the database's copying out of the frame that made the text.
        await nextTask();
        await timed('save', () => database.setItem(key, text));
        if ((await database.getItem(key)) !== text) throw new StoreError('garbled');
      }),
    remove: (key) => inTime(() => database.removeItem(key)),
    keys: () => inTime(() => database.keys()),
  };
}
