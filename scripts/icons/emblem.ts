import { bake, puppetOf, stillOf } from '../../src/render/art';
import { box, oval } from '../../src/render/art/geometry';
import { flat, picture, place } from '../../src/render/art/marks';
import { blended, CINNABAR, EMBER, INK, LIGHT } from '../../src/render/art/palette';

/** The ruler before the moon, as a PNG data address. `scale` under 1 leaves room for a launcher's mask. */
export function emblem(pixels: number, scale: number): string {
  const ruler = stillOf(puppetOf('ruler'));
  const { x, y, width, height } = ruler.bounds;
  const figure = place({ x: -x - width * 0.42, y: -y - height / 2 }, ruler.marks);
  const drawn = picture(
    // Flat colours keep the files small: a gradient's dither does not compress.
    flat(box(-50, -50, 100, 100), INK),
    place(
      { scale },
      [52, 46].map((radius) => flat(oval(0, -2, radius), CINNABAR, 0.3)),
      flat(oval(0, -2, 40), blended(LIGHT, EMBER, 0.25)),
      place({ y: 1, scale: 88 / height }, figure),
    ),
  );
  return bake({ ...drawn, bounds: { x: -50, y: -50, width: 100, height: 100 } }, pixels / 100).toDataURL();
}
