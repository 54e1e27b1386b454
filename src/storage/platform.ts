import type { Clocks } from './clock';
import { tabLock, LOCK_NAME, type LockListener, type TabLock } from './lock';
import { nextTask } from './nextTask';
import { databaseStore, localStore, type Store } from './stores';

/** All that keeping a game needs from the browser. */
export interface Platform {
  local: Store;
  database: Store;
  clocks: Clocks;
  lock(listener: LockListener): TabLock;
  /** Lets the page paint. */
  breathe(): Promise<void>;
  every(ms: number, action: () => void): void;
  onHide(action: () => void): void;
}

export function browserPlatform(): Platform {
  const storage = (): Storage => localStorage;
  return {
    local: localStore(storage),
    database: databaseStore(),
    clocks: { wall: () => Date.now(), steady: () => performance.now() },
    lock: (listener) =>
      tabLock({ locks: navigator.locks, channel: new BroadcastChannel(LOCK_NAME), storage }, listener),
    breathe: nextTask,
    every: (ms, action) => void setInterval(action, ms),
    onHide(action): void {
      document.addEventListener('visibilitychange', () => document.hidden && action());
      window.addEventListener('pagehide', action);
    },
  };
}
