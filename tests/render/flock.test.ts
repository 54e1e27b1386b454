import { describe, expect, test } from 'vitest';
import { Trial } from '../../src/lab/trial';
import { PHASE } from '../../src/data/road/travellers';
import { cameFrom, lanterns } from '../../src/game/fleet/lanterns';
import { Flock, LOOK } from '../../src/render/fleet/flock';
import { QUEUES } from '../../src/render/fleet/queues';
import { trail } from '../../src/render/geometry/board';
import { WORLD } from '../../src/render/geometry/layout';
import { around, box, contains } from '../../src/render/geometry/shapes';
import { SQUARES } from '../../src/rules/squares';

const COUNT = 1500;

/** A fleet that has walked for two game hours towards crossings too narrow for it. */
function jammed() {
  const trial = new Trial({ seed: 3, preset: 'jam', transports: COUNT });
  trial.spawnWhile(() => true);
  const game = trial.session;
  game.advance(2400);
  const fleet = game.look(lanterns);
  const flock = new Flock();
  flock.read(fleet, 0.5);
  flock.fly(COUNT, 0, WORLD);
  const couriers = Array.from({ length: COUNT }, (_, courier) => courier);
  const inPhase = (phase: number) =>
    couriers.filter((courier) => fleet.columns.phase[fleet.entities[courier]] === phase);
  return { game, fleet, flock, inPhase };
}

describe('the lanterns', () => {
  test('every courier has one on the scroll, and looking changes nothing', () => {
    const { game, flock } = jammed();
    const hash = game.hash();
    flock.fly(COUNT, 0.016, WORLD);
    expect(flock.inView).toBe(COUNT);
    expect(flock.points.every(Number.isFinite)).toBe(true);
    expect(game.hash()).toBe(hash);
  });

  test('a walker is on the tiles of its last turn, in its own lane', () => {
    const { fleet, flock, inPhase } = jammed();

    const walkers = inPhase(PHASE.walking);
    expect(walkers.length).toBeGreaterThan(100);
    for (const courier of walkers) {
      const entity = fleet.entities[courier];
      const { route, lane, place } = SQUARES[fleet.columns.square[entity]];
      const [first, last] = [cameFrom(fleet.columns, entity), place].sort((a, b) => a - b);
      const tiles = trail(route, lane ?? 'official', first, last);
      expect(contains(around(tiles, 95), flock.find(courier))).toBe(true);
    }
  });

  test('those who wait stand behind the bridge in the order of their tickets', () => {
    const { fleet, flock, inPhase } = jammed();
    const ticket = (courier: number) => fleet.columns.ticket[fleet.entities[courier]];
    const queue = inPhase(PHASE.atBridge)
      .sort((a, b) => ticket(a) - ticket(b))
      .map((courier) => flock.find(courier));
    const { head, room } = QUEUES.bridge;
    expect(queue.length).toBeGreaterThan(100);
    expect(queue.every(({ x }) => x < head.x + 25 && x > head.x - room - 25)).toBe(true);
    expect(queue[0].x - queue.at(-1)!.x).toBeGreaterThan(100);
    expect(queue.at(-1)!.look).toBe(LOOK.waiting);
  });

  test('only those in view are sent to be drawn', () => {
    const { flock } = jammed();
    const seen = box(500, 0, 1500, 400);
    flock.fly(COUNT, 0, seen);
    const inside = Array.from({ length: COUNT }, (_, courier) => flock.find(courier)).filter((at) =>
      contains(seen, at),
    );
    expect(flock.inView).toBe(inside.length);
    expect(flock.inView).toBeLessThan(COUNT / 2);
  });

  test('a click takes the nearest, and none from afar', () => {
    const { flock } = jammed();
    expect(flock.nearest(flock.find(700), 18)).toBe(700);
    expect(flock.nearest({ x: 0, y: -500 }, 18)).toBeUndefined();
  });

  test('one past the budget can still be found, and a smaller fleet gives its memory back', () => {
    const { flock } = jammed();
    const [where, bytes] = [flock.find(1400), flock.points.byteLength];
    flock.fly(10, 0, WORLD);
    expect(flock.find(1400)).toEqual(where);
    expect(flock.points.byteLength).toBeLessThan(bytes / 2);
  });
});
