import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Camera, seenArea, toScreen, toWorld } from '../../src/render/camera/camera';
import { keyOf, pointOf, SPOTS, TILE_SIZE, trail } from '../../src/render/geometry/board';
import { inRiver, WORLD } from '../../src/render/geometry/layout';
import { contains } from '../../src/render/geometry/shapes';
import { AREAS } from '../../src/render/places';

function cameraAt(width: number, height: number): Camera {
  const camera = new Camera();
  camera.resize(width, height, 1, null);
  camera.aim({ x: 3000, y: 100, zoom: 1 });
  camera.cut();
  return camera;
}

describe('the camera', () => {
  test('no drag or pinch takes it off the scroll', () => {
    const step = fc.integer({ min: -9000, max: 9000 });
    const gesture = fc.tuple(step, step, fc.double({ min: 0.01, max: 100, noNaN: true }));
    const window = fc.constantFrom([1280, 720], [390, 844], [2560, 1080]);
    const stays = fc.property(window, fc.array(gesture, { minLength: 1 }), ([width, height], gestures) => {
      const camera = cameraAt(width, height);
      for (const [dx, dy, factor] of gestures) {
        camera.drag(dx, dy);
        camera.pinch(factor, { x: 100, y: 100 });
      }
      const { left, right } = seenArea(camera.view);
      const pixel = 1 / camera.view.zoom;
      return left >= WORLD.left - pixel && right <= WORLD.right + pixel;
    });
    fc.assert(stays, { seed: 1 });
  });

  test('a pinch keeps still what is under the fingers', () => {
    const camera = cameraAt(1280, 720);
    const fingers = { x: 900, y: 400 };
    const under = toWorld(camera.view, fingers);
    camera.pinch(1.7, fingers);
    const after = toScreen(camera.view, under);
    expect(Math.hypot(after.x - fingers.x, after.y - fingers.y)).toBeLessThan(2);
  });

  test('the picture does not jump when a panel opens', () => {
    const camera = cameraAt(1280, 720);
    const before = camera.view;
    camera.resize(1280, 720, 1, { top: 90, right: 440, bottom: 250, left: 0 });
    expect(camera.view).toEqual(before);
  });

  test('on a phone, every step of the descent can be seen above the cards of a fight', () => {
    const camera = cameraAt(390, 844);
    camera.resize(390, 844, 1, { top: 170, right: 0, bottom: 420, left: 0 });
    for (const step of trail('descent', null)) {
      camera.aim({ ...step, zoom: camera.usualZoom });
      camera.cut();
      expect(contains(camera.free, toScreen(camera.view, step))).toBe(true);
    }
  });

  test.each([
    [1280, 720],
    [390, 844],
  ])('the whole fleet fits a window of %i × %i', (width, height) => {
    const camera = cameraAt(width, height);
    const { left, top, right, bottom } = AREAS.fleet;
    camera.aim(camera.framing(AREAS.fleet));
    camera.cut();
    expect(contains(seenArea(camera.view), { x: left + 10, y: top })).toBe(true);
    expect(contains(seenArea(camera.view), { x: right - 10, y: bottom })).toBe(true);
  });
});

test('every tile has dry ground of its own', () => {
  const points = SPOTS.map(pointOf);
  const crowded = SPOTS.filter((_, index) =>
    points.some(
      ({ x, y }, other) =>
        other !== index && Math.hypot(x - points[index].x, y - points[index].y) < TILE_SIZE,
    ),
  );
  expect(crowded.map(keyOf)).toEqual([]);
  expect(points.filter((point) => inRiver(point) || !contains(WORLD, point))).toEqual([]);
});
