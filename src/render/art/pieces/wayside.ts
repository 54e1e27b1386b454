/** The parts that works are built of, bold enough for a structure one tile wide. */
import { battered, MARBLE, stonework } from '../buildings/masonry';
import { box, segment, spread, xy } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { blended, CINNABAR, darker, EMBER, GOLD, LIGHT, STONE, WINE, type Colour } from '../palette';

export const ASHLAR = blended(MARBLE, STONE, 0.3);

/** A roof with upturned eaves along `y`. `crown` is half the ridge; under 2, it comes to a point. */
export function roof(y: number, half: number, height: number, crown: number, dye: Colour): Drawing {
  const eave = `M${xy(-half, -4.5)}Q${xy(-half * 0.8, 0)} ${xy(-half * 0.5, 0)}L${xy(half * 0.5, 0)}Q${xy(half * 0.8, 0)} ${xy(half, -4.5)}`;
  const waist = crown + (half - crown) * 0.3;
  const ribs = spread(-0.75, 0.75, Math.round(half / 3)).map(
    (u) => `M${xy(u * crown, 1 - height)}Q${xy(u * waist, -height * 0.35)} ${xy(u * half * 0.9, -1)}`,
  );
  return place(
    { y },
    hide(
      `${eave}Q${xy(waist, -3)} ${xy(crown, -height)}L${xy(-crown, -height)}Q${xy(-waist, -3)} ${xy(-half, -4.5)}Z`,
      dye,
    ),
    line(ribs.join(''), darker(dye, 0.55), 0.7),
    rod(eave, GOLD, 0.9),
    crown < 2
      ? hide(
          `M${xy(0, -height - 5)}L${xy(2, -height - 1)}L${xy(0, 1 - height)}L${xy(-2, -height - 1)}Z`,
          GOLD,
        )
      : paired(
          rod(
            `M${xy(0, -height)}L${xy(crown, -height)}Q${xy(crown + 2, -height - 1)} ${xy(crown + 1, -height - 3)}`,
            GOLD,
            1.2,
          ),
        ),
  );
}

export function footing(half: number, height: number): Drawing {
  return stonework(battered(half + height * 0.2, half, height), ASHLAR, 4);
}

/** An opening with lamplight behind it. */
export function lit(path: string): Drawing {
  return [wash(path, blended(EMBER, LIGHT, 0.45), LIGHT), line(path, darker(WINE), 0.7)];
}

export function latticed(x: number, y: number, width: number, height: number): Drawing {
  const bars = spread(x, x + width, Math.round(width / 3) + 1).map((at) => segment(at, y, at, y + height));
  return [
    glow(x + width / 2, y + height / 2, width * 0.5 + 8, EMBER, 0.45),
    lit(box(x, y, width, height)),
    line(bars.join('') + segment(x, y + height / 2, x + width, y + height / 2), WINE, 0.6),
  ];
}

/** Two pillars and their lintel. */
export function posts(half: number, foot: number, top: number, colour: Colour = CINNABAR): Drawing {
  return [
    paired(hide(box(half - 1.3, top, 2.6, foot - top), colour)),
    flat(box(-half, top, half * 2, 3), darker(colour)),
  ];
}
