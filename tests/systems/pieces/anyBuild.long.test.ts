import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/data/content/builtIn';
import { COURIER } from '../../../src/data/fleet/couriers';
import { ROAD_IDS } from '../../../src/data/ids';
import { COUNT } from '../../../src/data/pieces/numbers';
import {
  countView,
  forecastView,
  landingGainsView,
  landingsView,
  landView,
  openSession,
} from '../../../src/game';
import { legalCommands } from '../../../src/game/commands';
import type { Spot } from '../../../src/rules/board';
import { sumOf } from '../../../src/rules/fees';
import { factorOf } from '../../../src/rules/pieces/count';
import { drawsFrom, pick } from '../../../src/rules/random';
import { HOUR, realm, total } from '../../fleet/support';
import { anyBuild } from '../../support/builds';
import { only } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

test('no build loops, overflows or jams the fleet, and time away still equals time present', () => {
  fc.assert(
    fc.property(anyBuild, (build) => {
      const game = realm({
        couriers: 60,
        orders: { shares: { yellowSprings: 40, lostForest: 30, rebirthRoad: 30 } },
      })
        .ruler({ seals: { red: 8, teal: 8, gold: 8 } })
        .edit((world) => (world.pieces.build = build))
        .start();
      game.advance(2 * HOUR);
      const reloaded = openSession(game.save());
      const spawned = total(game, 'spawned');
      for (const each of [game, reloaded]) each.advance(6 * HOUR);
      expect(reloaded.hash()).toBe(game.hash());
      expect(total(game, 'spawned')).toBeGreaterThan(spawned + 60);
      expect(total(game, 'coins')).toBeLessThan(
        total(game, 'spawned') * 3 * COURIER.fee * 4 * factorOf(COUNT.most) ** 2,
      );
    }),
    { seed: 13, numRuns: 60 },
  );
});

test('with any build and any presses a run ends, a landing adds what it promised, and a step reloads', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(anyBuild, fc.nat(), fc.constantFrom(...ROAD_IDS), (build, seed, road) => {
      const game = scenario({ seed })
        .level(30)
        .tally('deliveries', 20)
        .tally('yellowSpringsRuns', 10)
        .tally('chapters', 8)
        .built('naiheBridge')
        .edit((world) => (world.pieces.build = build))
        .start();
      const draw = drawsFrom(seed);
      game.play({ type: 'accept', contract: pick(game.world.road.contracts, draw()).id, route: road });
      for (let steps = 0; game.view().phase !== 'receipt'; steps++) {
        expect(steps).toBeLessThan(600);
        const moves = legalCommands(game.world, ['land', 'takeWay', 'sleeve', 'guard']);
        const command = pick(moves, draw());
        const promised =
          command.type === 'land' &&
          game.look(landingGainsView)[
            game.look(landView)!.landings.findIndex(({ nudge }) => nudge === command.nudge)
          ];
        const fired = only(game.play(command), 'pieceFired');

        if (promised) {
          expect(fired.map(({ piece }) => piece)).toEqual(expect.arrayContaining(promised.pieces));
          expect(fired.reduce((sum, { base }) => sum + base, 0)).toBeGreaterThanOrEqual(promised.base);
        }
        if (draw() < 0.04) expect(openSession(game.save()).hash()).toBe(game.hash());
      }
      const { raised, mult, fired, spilt } = game.look(countView)!;
      for (const { id } of fired) seen.add(id);
      expect(sumOf(fired.map(({ base }) => base))).toBe(raised);
      expect(1 + sumOf(fired.map((each) => each.mult)) - spilt).toBeCloseTo(mult);
    }),
    { seed: 13, numRuns: 250 },
  );
  expect(BUILT_IN.pieces.filter(({ id, triggers }) => triggers && !seen.has(id)).map(({ id }) => id)).toEqual(
    [],
  );
});

test('the forecast is what couriers who never queue then earn, and where they land, and it changes no draw', () => {
  const game = realm({ couriers: 2000 })
    .pieces({
      faces: { 2: 'flame', 5: 'coin' },
      works: { 4: 'teaStall', 6: 'tollhouse', 8: 'pawnshop', 25: 'stage' },
    })
    .start();
  game.advance(3 * HOUR);
  const [hash, before] = [game.hash(), total(game, 'coins')];
  const { coinsAMinute, roads } = game.look(forecastView);
  expect(game.hash()).toBe(hash);
  game.advance(16 * HOUR);
  expect((total(game, 'coins') - before) / (16 * 60) / coinsAMinute).toSatisfy(
    (ratio: number) => Math.abs(ratio - 1) < 0.12,
  );
  const busiest = <Each extends Spot>(spots: Each[], by: (each: Each) => number) =>
    spots.filter(({ place }) => place < 30).toSorted((a, b) => by(b) - by(a))[0].place;
  expect(busiest(game.look(landingsView), ({ landings }) => landings)).toBe(
    busiest(roads.yellowSprings!.landings, ({ share }) => share),
  );
});
