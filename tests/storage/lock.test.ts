import { expect, test, vi } from 'vitest';
import { tabLock } from '../../src/storage/lock';
import { Device, webLocks } from './device';

function tab(device: Device, locks?: LockManager) {
  const listener = { handOver: vi.fn(() => Promise.resolve()), lost: vi.fn() };
  const platform = {
    locks,
    channel: device.channel(),
    storage: device.local.storage,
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

test('without Web Locks the newest tab plays, once the other has saved', async () => {
  const device = new Device();
  const [first, second] = [tab(device), tab(device)];
  expect([await first.claim(), await second.claim(), first.isHeld()]).toEqual([true, true, false]);
  expect(first.handOver).toHaveBeenCalledBefore(first.lost);
});
