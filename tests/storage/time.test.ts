import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openSession } from '../../src/game';
import { Stopwatch } from '../../src/storage/clock';
import type { Keeper } from '../../src/storage/keeper';
import { busyRealm } from '../support/games';
import { scenario } from '../support/scenario';
import { DAY, Device, gameOf, HOUR, press, settled } from './device';

const MINUTE = 60_000;
const TICKS_PER_REAL_HOUR = 72_000;

afterEach(() => void vi.unstubAllEnvs());

async function shown(keeper: Keeper): Promise<number> {
  keeper.step();
  await settled();
  return gameOf(keeper).view().tick;
}

/** Passes that much time in all, of which the last second goes on a first slice of catching up. */
function beginCatchingUp({ device, keeper }: { device: Device; keeper: Keeper }, awayMs: number): void {
  device.pass(awayMs - 1000);
  const stop = gameOf(keeper).subscribe(() => {
    device.pass(1000);
    stop();
  });
  keeper.step();
  expect(keeper.phase.value).toBe('catchingUp');
}

function datesTold(keeper: Keeper): string[] {
  const dates: string[] = [];
  gameOf(keeper).subscribe((_events, command) => command?.type === 'newDay' && dates.push(command.date));
  return dates;
}

describe('time away', () => {
  const beforeMidnight = new Date(2026, 5, 10, 23, 50).getTime();
  const realm = async () => {
    const device = new Device(beforeMidnight);
    return { device, keeper: await device.playing(busyRealm('孟婆', 10).start()) };
  };

  test('gives the same state open, hidden, shut, and shut in mid catch-up', async () => {
    const [open, hidden, shut, interrupted] = [await realm(), await realm(), await realm(), await realm()];
    for (let ms = 0; ms < 20 * MINUTE; ms += 960) {
      open.device.pass(960);
      open.keeper.step();
    }
    for (const { device } of [hidden, shut]) device.pass(20 * MINUTE);
    await shown(hidden.keeper);
    beginCatchingUp(interrupted, 20 * MINUTE);
    interrupted.device.ring();
    expect(openSession(interrupted.device.stored!).view().tick).toBeLessThan(100);
    interrupted.keeper.fail(new Error('The page is closed.'));

    const others = [hidden.keeper, await shut.device.reopen(), await interrupted.device.reopen()];
    expect(gameOf(open.keeper).view().coins).toBeGreaterThan(50_000);
    for (const keeper of others) expect(gameOf(keeper).hash()).toBe(gameOf(open.keeper).hash());
    expect(JSON.parse(shut.device.stored!).clock.date).toBe('2026-06-11');
  });

  test.each([true, false])(
    'is caught up before a command runs (a frame came first: %s)',
    async (hadFrame) => {
      const [patient, hasty] = [await realm(), await realm()];
      patient.device.pass(5 * MINUTE);
      await shown(patient.keeper);
      if (hadFrame) beginCatchingUp(hasty, 5 * MINUTE);
      else hasty.device.pass(5 * MINUTE);
      expect(await press(hasty.keeper)).toBe(await press(patient.keeper));
      expect(hasty.keeper.phase.value).toBe('playing');
    },
  );

  test('is saved before its report shows, and is not counted as play', async () => {
    const { device, keeper } = await realm();
    device.pass(5 * MINUTE);
    const stored: number[] = [];
    keeper.report.subscribe((report) => report && stored.push(openSession(device.stored!).view().coins));
    await shown(keeper);
    const report = keeper.report.value!;
    expect(stored).toEqual([report.after.coins]);
    expect(report.after.souls).toBeGreaterThan(report.before.souls);
    expect(gameOf(keeper).meta.timestamps.totalPlayTime).toBe(0);
  });

  test('of a moment gets no report', async () => {
    const { device, keeper } = await realm();
    device.pass(MINUTE / 2);
    expect([await shown(keeper), keeper.report.value]).toEqual([600, null]);
  });

  test('of a year is one shift’s work and a wake-up a day', async () => {
    const { device, keeper } = await realm();
    const dates = datesTold(keeper);
    let runs = 0;
    gameOf(keeper).setProbe({ begin: (system) => void (system === 'shift' && runs++), end: () => undefined });
    device.pass(DAY);
    await shown(keeper);
    const firstDay = runs;
    device.pass(364 * DAY);
    expect(await shown(keeper)).toBe(365 * 24 * TICKS_PER_REAL_HOUR);
    expect(keeper.report.value!.after.isFleetResting).toBe(true);
    expect(dates).toHaveLength(365);
    expect(runs - firstDay).toBeLessThan(2 * 365);
  });

  test('at the real-time pace, an hour is a game hour', async () => {
    const device = new Device();
    const keeper = await device.playing(scenario({ pace: 'realtime' }).start());
    device.pass(HOUR + 1500);
    expect(await shown(keeper)).toBe(1200);
    expect(keeper.step()).toBe(0.5);
  });

  test('that crashes the game leads to recovery, with the save as it was', async () => {
    const { device, keeper } = await realm();
    const stored = device.stored;
    gameOf(keeper).setProbe({
      begin: () => {
        throw new Error('a bug');
      },
      end: () => undefined,
    });
    device.pass(HOUR);
    keeper.step();
    await settled();
    expect([keeper.phase.value, device.stored]).toEqual(['recovery', stored]);
  });
});

describe('the clock', () => {
  test('set back, neither stops the game nor pays the hour twice when it is put right', async () => {
    const device = new Device();
    let keeper = await device.playing();
    device.wall -= HOUR;
    device.pass(1000);
    expect(await shown(keeper)).toBe(20);
    device.ring();
    device.wall += HOUR;
    keeper = await device.reopen();
    expect(await shown(keeper)).toBe(20);
  });

  test('that was a year ahead does not stop time away afterwards, or pay for that year again', async () => {
    const device = new Device();
    await device.playing();
    device.wall += 365 * DAY;
    const ahead = await shown(await device.reopen());
    device.wall -= 365 * DAY;
    await device.reopen();
    device.pass(HOUR);
    expect(await shown(await device.reopen())).toBe(ahead + TICKS_PER_REAL_HOUR);
    device.wall += 365 * DAY;
    expect(await shown(await device.reopen())).toBe(ahead + TICKS_PER_REAL_HOUR);
  });

  test('set to and fro by the same amount, pays no more than the furthest that it has reached', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: MINUTE, max: DAY }),
        fc.array(fc.nat(5000), { minLength: 2 }),
        (jump, frames) => {
          const clocks = { wall: 0, steady: 0 };
          const stopwatch = new Stopwatch({ wall: () => clocks.wall, steady: () => clocks.steady }, 0, 0);
          let paid = stopwatch.lap();
          frames.forEach((ms, index) => {
            clocks.steady += ms;
            clocks.wall += ms + (index % 2 === 0 ? jump : -jump);
            const lap = stopwatch.lap();
            expect(lap).toBeGreaterThanOrEqual(ms);
            paid += lap;
          });
          expect(paid).toBe(clocks.steady + jump);
        },
      ),
      { seed: 6 },
    );
  });

  test.each([
    ['America/New_York', '2026-03-07T17:00Z', ['2026-03-08', '2026-03-09']],
    ['America/New_York', '2026-10-31T17:00Z', ['2026-11-01', '2026-11-02']],
    // Here the clocks change at midnight itself.
    ['America/Santiago', '2026-09-05T17:00Z', ['2026-09-06', '2026-09-07']],
    ['America/Santiago', '2026-04-04T17:00Z', ['2026-04-05', '2026-04-06']],
  ])('in %s from %s, changes for daylight saving and loses no hour or day', async (zone, from, expected) => {
    vi.stubEnv('TZ', zone);
    const device = new Device(Date.parse(from));
    const keeper = await device.playing();
    const dates = datesTold(keeper);
    const offset = new Date(device.wall).getTimezoneOffset();
    device.pass(2 * DAY);
    expect(new Date(device.wall).getTimezoneOffset()).not.toBe(offset);
    expect(await shown(keeper)).toBe(48 * TICKS_PER_REAL_HOUR);
    expect(dates).toEqual(expected);
  });

  test('carried over the date line and back, begins each date once and moves no time', async () => {
    vi.stubEnv('TZ', 'Pacific/Honolulu');
    const keeper = await new Device(Date.parse('2026-06-10T22:00Z')).playing();
    const dates = datesTold(keeper);
    for (const zone of ['Pacific/Auckland', 'Pacific/Honolulu', 'Pacific/Auckland']) {
      vi.stubEnv('TZ', zone);
      expect(await shown(keeper)).toBe(0);
    }
    expect(dates).toEqual(['2026-06-11']);
  });
});
