import { bake, puppetOf, stillOf } from '../../src/render/art';
import { box, oval } from '../../src/render/art/geometry';
import { glow, picture, place, wash } from '../../src/render/art/marks';
import { cloud } from '../../src/render/art/motifs';
import { CINNABAR, EMBER, INDIGO, INK, LIGHT, mix, PINE } from '../../src/render/art/palette';

/** The ruler before the moon, as a PNG data address. `scale` under 1 leaves room for a launcher's mask. */
export function emblem(pixels: number, scale: number): string {
  const ruler = stillOf(puppetOf('ruler'));
  const { x, y, width, height } = ruler.bounds;
  const figure = place({ x: -x - width * 0.42, y: -y - height / 2 }, ruler.marks);
  const drawn = picture(
    wash(box(-50, -50, 100, 100), INK, mix(INDIGO, INK, 0.6)),
    place(
      { scale },
      glow(0, 0, 80, CINNABAR, 0.9),
      wash(oval(0, -2, 40), LIGHT, EMBER),
      place({ y: 1, scale: 88 / height }, figure),
      cloud(-22, 39, 52, PINE),
      place({ wide: -1 }, cloud(-20, 42, 56, PINE)),
    ),
  );
  return bake({ ...drawn, bounds: { x: -50, y: -50, width: 100, height: 100 } }, pixels / 100).toDataURL();
}
