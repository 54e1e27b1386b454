import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { box } from '../../src/render/geometry/shapes';
import { Prints } from '../../src/render/stage/prints';

// Pixi reads it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

/** Like a real one, it is wiped whenever its size is set. */
function fakeCanvas() {
  const size = { width: 0, height: 0 };
  const brush = { setTransform: () => undefined, canvas: {} };
  const canvas = new Proxy(
    { ...size, isPainted: false, getContext: () => brush },
    {
      set: (target, key, value) =>
        Reflect.set(target, key, value) && Reflect.set(target, 'isPainted', !(key in size)),
    },
  );
  return (brush.canvas = canvas);
}

afterEach(() => vi.unstubAllGlobals());

test('a puppet’s part keeps its paint and its size, whatever the window makes of the sharpness', () => {
  vi.stubGlobal('document', { createElement: fakeCanvas });
  const side = fc.integer({ min: 1, max: 300 });
  const keeps = fc.property(fc.integer({ min: 720, max: 2880 }), side, side, (pixels, width, height) => {
    const sharpness = pixels / 720;
    const texture = new Prints(sharpness, false).of('part', () => ({
      bounds: box(0, 0, width, height),
      paint: (brush) => Object.assign(brush.canvas, { isPainted: true }),
    }));
    expect(texture.source.resource.isPainted).toBe(true);
    expect(texture.width).toBeCloseTo(texture.source.resource.width / sharpness);
  });
  fc.assert(keeps, { seed: 1 });
});
