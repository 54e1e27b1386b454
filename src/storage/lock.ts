/** The right to write saves, which one tab holds at a time. */
export interface TabLock {
  /** Resolves to false if another tab is playing. */
  claim(): Promise<boolean>;
  /** Asks the playing tab to save and stop, and takes the lock whether or not it answers. */
  takeOver(): Promise<void>;
  /** Asked before every write: a tab that was frozen while it lost the lock has heard nothing yet. */
  isHeld(): boolean;
}

export interface LockListener {
  /** Another tab wants the game: save it. */
  handOver(): Promise<unknown>;
  lost(): void;
}

export interface LockPlatform {
  /** Missing over plain HTTP. */
  locks?: LockManager;
  channel: Pick<BroadcastChannel, 'postMessage' | 'addEventListener' | 'removeEventListener'>;
  storage: () => Storage;
  page: EventTarget;
}

type Message = 'anyone?' | 'here' | 'yield' | 'yielded';

export const LOCK_NAME = 'underworld_tab';
/** A page that is being reloaded may let go a moment after its successor starts. */
const CLAIM_WITHIN_MS = 600;
/** A tab that is silent for this long has crashed or is frozen. */
const ANSWER_WITHIN_MS = 5000;
/** Added to a tab's mark as it closes, so that the next need not wait for an answer. */
const CLOSED = ' closed';

export function tabLock({ locks, channel, storage, page }: LockPlatform, listener: LockListener): TabLock {
  const tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  let isHolder = false;

  const owner = (): string | null => {
    try {
      return storage().getItem(LOCK_NAME);
    } catch {
      return null;
    }
  };
  const sign = (mark: string): void => {
    try {
      // Removed first, so that a full store is not left naming the tab before.
      storage().removeItem(LOCK_NAME);
      storage().setItem(LOCK_NAME, mark);
    } catch {
      // Without storage, the lock and the channel still keep the tabs apart.
    }
  };
  const hold = (): void => {
    isHolder = true;
    sign(tab);
  };
  const lose = (): void => {
    if (!isHolder) return;
    isHolder = false;
    listener.lost();
  };
  const isHeld = (): boolean => {
    if (![null, tab, tab + CLOSED].includes(owner())) lose();
    return isHolder;
  };

  const ask = (question: Message, answer: Message, withinMs: number): Promise<boolean> =>
    new Promise((resolve) => {
      const finish = (isAnswered: boolean): void => {
        channel.removeEventListener('message', hear);
        resolve(isAnswered);
      };
      const hear = ({ data }: MessageEvent): void => void (data === answer && finish(true));
      channel.addEventListener('message', hear);
      channel.postMessage(question);
      setTimeout(finish, withinMs, false);
    });

  /** The browser keeps the lock for this page until it closes or another steals it. */
  const request = (manager: LockManager, options: LockOptions): Promise<boolean> =>
    new Promise((resolve) => {
      let isGranted = false;
      manager
        .request(LOCK_NAME, options, (lock) => {
          isGranted = lock !== null;
          resolve(isGranted);
          return isGranted ? new Promise(() => undefined) : undefined;
        })
        .catch((error: Error) => {
          if (isGranted) lose();
          // A browser that denies storage denies locks too, and then no tab can overwrite anything.
          resolve(error.name === 'SecurityError');
        });
    });

  const isFree = async (): Promise<boolean> => {
    if (!locks)
      return (owner() ?? CLOSED).endsWith(CLOSED) || !(await ask('anyone?', 'here', ANSWER_WITHIN_MS));
    if (await request(locks, { ifAvailable: true })) return true;
    return request(locks, { signal: AbortSignal.timeout(CLAIM_WITHIN_MS) });
  };

  page.addEventListener('pagehide', () => isHeld() && sign(tab + CLOSED));
  page.addEventListener('pageshow', () => isHeld() && sign(tab));
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (!isHeld()) return;
    if (data === 'anyone?') channel.postMessage('here');
    if (data !== 'yield') return;
    void listener.handOver().finally(() => {
      lose();
      channel.postMessage('yielded');
    });
  });

  return {
    isHeld,
    async claim(): Promise<boolean> {
      if (!isHeld() && (await isFree())) hold();
      return isHolder;
    },
    async takeOver(): Promise<void> {
      if (!locks || !(await request(locks, { ifAvailable: true }))) {
        await ask('yield', 'yielded', ANSWER_WITHIN_MS);
        if (locks) await request(locks, { steal: true });
      }
      hold();
    },
  };
}
