import { expect, test, vi } from 'vitest';
import { tabLock } from '../../src/storage/lock';
import { Device } from './device';

/** One Web Lock, for tabs that never close. */
function webLocks(): LockManager {
  let dispossess: ((error: Error) => void) | undefined;
  const request = (_name: string, options: LockOptions, granted: (lock: object | null) => unknown) =>
    new Promise((resolve, reject) => {
      if (dispossess && options.ifAvailable) return resolve(granted(null));
      if (dispossess && !options.steal) return reject(new DOMException('', 'TimeoutError'));
      dispossess?.(new DOMException('', 'AbortError'));
      dispossess = reject;
      granted({});
    });
  return { request } as LockManager;
}

function tab(device: Device, locks: LockManager) {
  const listener = { handOver: vi.fn(() => Promise.resolve()), lost: vi.fn() };
  const platform = {
    locks,
    channel: device.channel(),
    storage: device.local.storage,
    page: new EventTarget(),
  };
  return { ...tabLock(platform, listener), ...listener };
}

test.each([undefined, 'denied'] as const)(
  'one tab holds the lock, and saves before it hands over (storage: %s)',
  async (fault) => {
    const [device, locks] = [new Device(), webLocks()];
    device.local.fault = fault;
    const [first, second] = [tab(device, locks), tab(device, locks)];
    expect([await first.claim(), await second.claim()]).toEqual([true, false]);
    await second.takeOver();
    expect([first.isHeld(), second.isHeld()]).toEqual([false, true]);
    expect(first.handOver).toHaveBeenCalledBefore(first.lost);
    expect(first.lost).toHaveBeenCalledOnce();
  },
);

test('a browser that denies locks still plays', async () => {
  const locks = { request: () => Promise.reject(new DOMException('', 'SecurityError')) };
  expect(await tab(new Device(), locks as unknown as LockManager).claim()).toBe(true);
});
