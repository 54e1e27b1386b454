import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GuestClock } from '../../src/app/guestClock';

const TICK_MS = 50;

/** A clock on a device where each tick takes so long. */
function device(costMs: number) {
  const spent = { ticks: 0, ms: 0 };
  const tick = (): void => {
    spent.ticks++;
    spent.ms += costMs;
  };
  return { spent, clock: new GuestClock(tick, TICK_MS, () => spent.ms) };
}

test('the frame rate does not change how many ticks pass', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 200 })), fc.constantFrom(1, 4, 16), (frames, rate) => {
      const { spent, clock } = device(0);
      const steps = frames.map((ms) => clock.step(ms, rate));
      const owed = (rate * frames.reduce((sum, ms) => sum + ms, 0)) / TICK_MS;
      expect(spent.ticks + (steps.at(-1)?.fraction ?? 0)).toBeCloseTo(owed);
      expect(steps.filter((step) => step.isLagging)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a slow device takes one long tick a frame, says that it lags, and owes little afterwards', () => {
  const { spent, clock } = device(80);
  const steps = Array.from({ length: 100 }, () => clock.step(100, 1));
  expect(spent.ticks).toBe(100);
  expect(steps.at(-1)!.isLagging).toBe(true);

  for (let frame = 0; frame < 100; frame++) clock.step(0, 1);
  expect(spent.ticks).toBeLessThan(110);
});

test('a pause takes no tick, not even one that is owed', () => {
  const { spent, clock } = device(80);
  clock.step(200, 1);
  expect(clock.step(1000, 0).isLagging).toBe(false);
  expect(spent.ticks).toBe(1);
});
