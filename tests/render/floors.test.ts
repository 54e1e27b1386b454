import { describe, expect, test } from 'vitest';
import { DEPTH_IDS } from '../../src/data/ids';
import { FLOORS } from '../../src/data/ventures/floors';
import { MISSIONS } from '../../src/data/ventures/missions';
import { SIGNS, type SignId } from '../../src/data/ventures/signs';
import { worldPicture } from '../../src/game';
import { signPicture } from '../../src/render/art';
import { Camera, toScreen } from '../../src/render/camera/camera';
import { escortShot, sightsOf } from '../../src/render/camera/sights';
import { TILE_SIZE } from '../../src/render/geometry/board';
import { courseOf } from '../../src/render/geometry/courses';
import { CAVERN } from '../../src/render/geometry/layout';
import { RunBoard } from '../../src/render/geometry/runBoard';
import { contains, grown } from '../../src/render/geometry/shapes';
import { isWave } from '../../src/render/places';
import { scenario } from '../support/scenario';

type Game = ReturnType<ReturnType<typeof scenario>['start']>;

function staged(game: Game) {
  const [run, board] = [game.look(worldPicture).run!, new RunBoard()];
  board.match(run.ground);
  return { run, board };
}

/** Windows, with what the interface covers of each while a roll is in hand. */
const WINDOWS = [
  [1280, 720, { top: 56, right: 0, bottom: 250, left: 282 }],
  [390, 844, { top: 260, right: 0, bottom: 300, left: 0 }],
] as const;

function coveredLandings(game: Game) {
  const { run, board } = staged(game);
  const sights = sightsOf(run, board);
  expect(run.landings).not.toEqual([]);
  return WINDOWS.flatMap(([width, height, insets]) => {
    const camera = new Camera();
    camera.resize(width, height, 1, insets);
    camera.aim(escortShot(camera, board.pointOf(run.spot), sights));
    camera.cut();
    const clear = grown(camera.free, (-TILE_SIZE / 2) * camera.view.zoom);
    return run.landings.filter(({ spot }) => !contains(clear, toScreen(camera.view, board.pointOf(spot))));
  });
}

test('every sign has a picture of its own', () => {
  const pictures = Object.keys(SIGNS).map((sign) => JSON.stringify(signPicture(sign as SignId).marks));
  expect(new Set(pictures).size).toBe(pictures.length);
});

describe('the floors', () => {
  test('no two have the same shape', () => {
    const shapes = DEPTH_IDS.map((depth) =>
      JSON.stringify(staged(scenario().below(depth).start()).board.course.points),
    );
    expect(new Set(shapes).size).toBe(DEPTH_IDS.length);
  });

  test('under any rule at any depth, the tiles lie apart and inside the cavern', () => {
    for (const depth of DEPTH_IDS)
      for (const { terrain, start = 0 } of FLOORS) {
        const course = courseOf({ depth, start, rule: terrain?.rule ?? null, slack: terrain?.slack ?? 1 });
        const tiles = course.points.slice(start);
        const gaps = tiles.flatMap((a, index) =>
          tiles.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect(Math.min(...gaps), `${depth} under ${terrain?.rule}`).toBeGreaterThan(TILE_SIZE);
        expect([...tiles, course.lair].filter((point) => !contains(CAVERN, point))).toEqual([]);
      }
  });

  test('the oil pot is a ring of as many tiles as the rule has, at whatever depth', () => {
    const { loop, points } = courseOf({ depth: 'ice', rule: 'ring', start: 0, slack: 7 });
    expect(loop).toEqual(points.slice(-8, -1));
  });

  test('the millstone warns of the very tiles that its teeth then come round to', () => {
    const game = scenario().below('millstone').tiles().rolling(1).start();
    const { due } = staged(game).run.ground!;
    game.playUntil('land');
    game.playUntil('roll');
    const toothed = game.look(worldPicture).tiles.filter(({ mark }) => mark);
    expect(due).not.toEqual([]);
    expect(new Set(toothed.map(({ place }) => place))).toEqual(new Set(due.map(({ place }) => place)));
  });
});

describe('no landing lies under the cards', () => {
  test.each(DEPTH_IDS)('on %s', (depth) => {
    for (const place of [8, 11, 14, 17]) {
      const game = scenario().below(depth).at(place).rolling(5).start();
      game.playUntil('land');
      expect(coveredLandings(game)).toEqual([]);
    }
  });

  test('at the turn-off to the forest', () => {
    const game = scenario().tally('yellowSpringsRuns', 10).at(8).rolling(6).start();
    game.play({ type: 'roll' });
    expect(game.view().phase).toBe('fork');
    expect(staged(game).run.landings.map(({ spot }) => spot.route)).toContain('lostForest');
    expect(coveredLandings(game)).toEqual([]);
  });
});

test('the ten thousand follow on the three waves of 中元夜, and on no other run', () => {
  const followed = MISSIONS.filter(({ id }) => isWave(staged(scenario().onMission(id).start()).run));
  expect(followed.map(({ id }) => id)).toEqual(['firstWatch', 'secondWatch', 'lastWatch']);
});
