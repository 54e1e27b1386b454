import { expect, test } from 'vitest';
import { race, winnerOf, type Lap, type WayId } from '../../src/ui/lab/ways/race';

/** A device that takes this many microseconds over a dot, and cannot draw the ways that are left out. */
function device(microseconds: Partial<Record<WayId, number>>, lastFrame = Infinity) {
  const seen = { laps: [] as Lap[], closed: [] as WayId[] };
  let [now, frames] = [0, 0];
  const over = race({
    open: (way) =>
      Promise.resolve(
        microseconds[way] === undefined
          ? null
          : {
              add: () => undefined,
              draw: ({ count }) => void (now += (count * microseconds[way]!) / 1000),
              close: () => void seen.closed.push(way),
            },
      ),
    nextFrame: () => {
      now = 20 * (Math.floor(now / 20) + 1);
      return ++frames > lastFrame ? Promise.reject(new Error('off')) : Promise.resolve();
    },
    now: () => now,
    onStart: () => undefined,
    onLap: (lap) => seen.laps.push(lap),
  });
  return { ...seen, over };
}

test('a way is given ten times the dots until it is too slow, and the one that draws the most wins', async () => {
  const { laps, closed, over } = device({ sprites: 9, points: 0.9, pixels: 0.03 });
  await over;
  const last = (way: WayId) => laps.findLast((lap) => lap.way === way);
  expect(last('sprites')).toEqual({ way: 'sprites', count: 10_000, fps: 10, scriptMs: 90 });
  expect([last('particles'), last('points')?.count]).toEqual([undefined, 100_000]);
  expect(winnerOf(laps)).toMatchObject({ way: 'pixels', count: 1_000_000, fps: 25 });
  expect(closed).toEqual(['sprites', 'points', 'pixels']);
});

test('of two that both keep up with the screen, the one with less script wins; of none, none', () => {
  const lap = (way: WayId, fps: number, scriptMs: number) => ({ way, count: 1000, fps, scriptMs });
  expect(winnerOf([lap('pixels', 60, 6), lap('points', 59, 2)])?.way).toBe('points');
  expect(winnerOf([lap('pixels', 9, 6)])).toBeUndefined();
});

test('a race that is called off gives its canvas back, and starts no other way', async () => {
  const { closed, over } = device({ sprites: 1, pixels: 1 }, 5);
  await expect(over).rejects.toThrow('off');
  expect(closed).toEqual(['sprites']);
});
