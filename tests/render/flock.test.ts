import { describe, expect, test } from 'vitest';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import { PHASE } from '../../src/data/road/travellers';
import { cameFrom, lanterns } from '../../src/game/fleet/lanterns';
import type { PresetId } from '../../src/lab/settings';
import { Trial } from '../../src/lab/trial';
import { Flock } from '../../src/render/fleet/flock';
import { LOOK, STRIDE } from '../../src/render/fleet/looks';
import { QUEUES } from '../../src/render/fleet/queues';
import { stampLanterns } from '../../src/render/fleet/stamps';
import { Tally } from '../../src/render/fleet/tally';
import { xOf, yOf } from '../../src/render/fleet/ways';
import { trail } from '../../src/render/geometry/board';
import { WORLD } from '../../src/render/geometry/layout';
import { around, box, contains } from '../../src/render/geometry/shapes';
import { times } from '../../src/render/maths';
import { SQUARES } from '../../src/rules/squares';

const COUNT = 1500;

/** A fleet that has walked for two game hours, by default towards crossings too narrow for it. */
function underWay(preset: PresetId = 'jam', transports = COUNT) {
  const trial = new Trial({ seed: 3, preset, transports });
  trial.spawnWhile(() => true);
  const game = trial.session;
  const flock = new Flock();
  const pass = (ticks: number) => {
    game.advance(ticks);
    flock.read(game.look(lanterns), 0.5);
    return times(transports, (courier) => flock.find(courier));
  };
  const places = pass(2400);
  const fleet = game.look(lanterns);
  const inPhase = (phase: number) =>
    times(transports, (courier) => courier).filter(
      (courier) => fleet.columns.phase[fleet.entities[courier]] === phase,
    );
  return { game, fleet, flock, places, pass, inPhase };
}

describe('the lanterns', () => {
  test('every courier has one on the scroll, and looking changes nothing', () => {
    const { game, flock, pass } = underWay();
    const hash = game.hash();
    pass(0);
    flock.gather(1, WORLD);
    expect(flock.inView).toBe(COUNT);
    expect(game.hash()).toBe(hash);
  });

  test('a walker is on the tiles of its last turn, in its own lane', () => {
    const { fleet, places, inPhase } = underWay();
    const walkers = inPhase(PHASE.walking);
    expect(walkers.length).toBeGreaterThan(100);
    for (const courier of walkers) {
      const entity = fleet.entities[courier];
      const { route, lane, place } = SQUARES[fleet.columns.square[entity]];
      const [first, last] = [cameFrom(fleet.columns, entity), place].sort((a, b) => a - b);
      const tiles = trail(route, lane ?? 'official', first, last);
      expect(contains(around(tiles, 120), places[courier])).toBe(true);
    }
  });

  test.each(['flow', 'jam'] as const)(
    'in %s none leaps from one tick to the next, over a whole trip',
    (preset) => {
      const { places, pass } = underWay(preset, 300);
      let [before, longest] = [places, 0];
      for (let tick = 0; tick < 20 * TURN_TICKS; tick++) {
        const now = pass(1);
        longest = Math.max(
          longest,
          ...now.map(({ x, y }, at) => Math.hypot(x - before[at].x, y - before[at].y)),
        );
        before = now;
      }
      expect(longest).toBeLessThan(60);
    },
  );

  test('one that was watched all along is where a fresh look finds it, as its turn ends', () => {
    const { game, flock, pass } = underWay('flow', TURN_TICKS);
    times(9 * TURN_TICKS, () => pass(7));
    const fresh = new Flock();
    for (const each of [fresh, flock]) {
      each.read(game.look(lanterns), 0);
      each.progress.fill(Math.max(...each.progress));
    }
    for (let courier = 0; courier < TURN_TICKS; courier++) {
      const [a, b] = [flock.find(courier), fresh.find(courier)];
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(3);
    }
  });

  test.each([21, 79, 80, 256, 500])('they keep to the roads when %i ticks pass in a frame', (ticks) => {
    const { flock, pass } = underWay('flow', 200);
    const roads = [...flock.ways].filter((_, step) => step % 32 === 0);
    times(11, () => pass(ticks));
    for (const { x, y } of pass(ticks))
      expect(roads.some((point) => Math.hypot(xOf(point) - x, yOf(point) - y) < 80)).toBe(true);
  });

  test('those who wait stand behind the bridge in the order of their tickets', () => {
    const { fleet, places, inPhase } = underWay();
    const ticket = (courier: number) => fleet.columns.ticket[fleet.entities[courier]];
    const queue = inPhase(PHASE.atBridge)
      .sort((a, b) => ticket(a) - ticket(b))
      .map((courier) => places[courier]);
    const { head, room } = QUEUES.bridge;
    expect(queue.length).toBeGreaterThan(100);
    expect(queue.every(({ x }) => x < head.x + 25 && x > head.x - room - 25)).toBe(true);
    expect(queue[0].x - queue.at(-1)!.x).toBeGreaterThan(100);
    expect(queue.at(-1)!.look).toBe(LOOK.waiting);
  });

  test('only those in view are sent to be drawn', () => {
    const { flock, places } = underWay();
    const seen = box(500, 0, 1500, 400);
    flock.gather(1, seen);
    expect(flock.inView).toBe(places.filter((at) => contains(seen, at)).length);
    expect(flock.inView).toBeLessThan(COUNT / 2);
  });

  test('zooming in only ever adds lanterns and grows them, by small steps', () => {
    const { flock } = underWay();
    let before = new Map<number, number>();
    for (let oneIn = 16; oneIn >= 1; oneIn /= 1.02) {
      flock.gather(oneIn, WORLD);
      const { points } = flock;
      const sizes = new Map(
        times(flock.inView, (at) => [
          points[at * STRIDE] * 1e4 + points[at * STRIDE + 1],
          points[at * STRIDE + 3],
        ]),
      );
      const growths = [...sizes].map(([where, size]) => size - (before.get(where) ?? 0));
      expect([...before.keys()].every((where) => sizes.has(where))).toBe(true);
      expect(Math.min(...growths)).toBeGreaterThanOrEqual(0);
      if (before.size > 0) expect(Math.max(...growths)).toBeLessThan(0.05);
      before = sizes;
    }
  });

  test('a click takes the nearest, and none from afar', () => {
    const { flock } = underWay();
    flock.gather(4, WORLD);
    expect(flock.nearest(flock.find(700), 18)).toBe(700);
    expect(flock.nearest({ x: 0, y: -500 }, 18)).toBeUndefined();
  });

  test('a smaller fleet gives the memory back', () => {
    const { flock } = underWay();
    const bytes = flock.legs.byteLength;
    flock.read(undefined, 0);
    expect(flock.legs.byteLength).toBeLessThan(bytes / 2);
  });
});

describe('the river', () => {
  const lens = { x: -300, y: 40, scale: 0.5 };
  const [width, height] = [1300, 400];
  const pixelOf = ({ x, y }: { x: number; y: number }) =>
    Math.floor(y * lens.scale + lens.y) * width + Math.floor(x * lens.scale + lens.x);
  const seen = box(606, -74, 3194, 714);
  const near = (pixel: number) => times(25, (at) => pixel + (Math.floor(at / 5) - 2) * width + (at % 5) - 2);

  test('lights the pixel under every courier in view, and no other', () => {
    const { flock, places } = underWay();
    const tally = new Tally(width, height);
    tally.count(flock, 1, lens);
    tally.shine(1, lens);
    const inView = places.filter((at) => contains(seen, at));
    expect(inView.length).toBeGreaterThan(COUNT / 2);
    expect(inView.every((at) => near(pixelOf(at)).some((pixel) => tally.pixels[pixel] !== 0))).toBe(true);
    const allowed = new Set(places.flatMap((at) => near(pixelOf(at))));
    expect(tally.pixels.every((light, pixel) => light === 0 || allowed.has(pixel))).toBe(true);
  });

  test('keeps the colour of each state, and is brighter for more couriers', () => {
    const { flock, places } = underWay('flow');
    const tally = new Tally(width, height);
    const bytes = new Uint8Array(tally.pixels.buffer);
    const shine = (copies: number) => {
      times(copies, () => tally.count(flock, 1, lens));
      tally.shine(1, lens);
    };
    const mean = (look: number, channel: number) => {
      const lit = places.filter((at) => at.look === look && contains(seen, at) && tally.pixels[pixelOf(at)]);
      return lit.reduce((sum, at) => sum + bytes[4 * pixelOf(at) + channel], 0) / lit.length;
    };
    shine(1);
    const faint = mean(LOOK.laden, 3);
    shine(6);
    expect(mean(LOOK.laden, 3)).toBeGreaterThan(faint + 40);
    expect(mean(LOOK.homeward, 1)).toBeGreaterThan(mean(LOOK.homeward, 0) + 60);
    expect(mean(LOOK.fighting, 0)).toBeGreaterThan(mean(LOOK.fighting, 1) + 120);
    expect(mean(LOOK.laden, 1)).toBeGreaterThan(mean(LOOK.fighting, 1) + 80);
  });

  test('a lantern at the edge is cut off there, and clearing leaves no light', () => {
    const tally = new Tally(40, 100);
    const lit = { points: Float32Array.of(0, 10, 0.5, 1), inView: 1 };
    stampLanterns(tally, lit, { x: 0, y: 0, scale: 1 }, 12, 0);
    const columns = [...tally.pixels.keys()]
      .filter((pixel) => tally.pixels[pixel])
      .map((pixel) => pixel % 40);
    expect([Math.min(...columns), Math.max(...columns), ...tally.lit]).toEqual([0, 5, 1, 0]);
    tally.clear();
    expect(tally.pixels.some(Boolean)).toBe(false);
  });
});
