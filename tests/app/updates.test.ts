import { afterEach, expect, test, vi } from 'vitest';
import { watchForUpdates } from '../../src/app/updates';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** Whether an update is offered once a worker has installed, and `controllerThen` controls the page. */
async function isOffered(controllerThen: (installed: object) => object | null): Promise<boolean> {
  const installing = new EventTarget();
  const registration = Object.assign(new EventTarget(), { installing, waiting: null as object | null });
  const serviceWorker = Object.assign(new EventTarget(), {
    controller: null as object | null,
    register: async () => registration,
  });
  const onOffer = vi.fn();
  vi.useFakeTimers();
  vi.stubEnv('DEV', false);
  vi.stubGlobal('navigator', { serviceWorker });
  watchForUpdates({ save: async () => true, onOffer });
  await vi.advanceTimersToNextTimerAsync();

  registration.waiting = installing;
  serviceWorker.controller = controllerThen(installing);
  installing.dispatchEvent(new Event('statechange'));
  return onOffer.mock.calls.length > 0;
}

test('a worker that waits behind another is a new version', async () => {
  expect(await isOffered(() => ({}))).toBe(true);
});

test('a first visit is no new version, even if its worker is shown in control early, as in WebKit', async () => {
  expect(await isOffered(() => null)).toBe(false);
  expect(await isOffered((installed) => installed)).toBe(false);
});
