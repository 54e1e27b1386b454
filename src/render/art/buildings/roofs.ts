import { box, oval, spread, stroke, xy, type Path } from '../geometry';
import { clip, flat, hide, line, paired, place, wash, type Drawing } from '../marks';
import { blended, darker, GOLD, INK, LIGHT, PINE, type Colour } from '../palette';

export const SLATE_TILE = '#33384f';
export const GREEN_TILE = '#1c5a55';
export const GOLD_TILE = '#a8702a';

export interface Roof {
  /** Half the width, from the middle to the tip of an eave. */
  half: number;
  height: number;
  /** Half the width at the top: the ridge, or the storey that stands on it. */
  crown: number;
  tile: Colour;
}

/** How far the tips of the eaves turn up. */
export function liftOf(half: number): number {
  return Math.min(19, 5 + half * 0.14);
}

function eave(half: number): Path {
  const lift = liftOf(half);
  return `M${xy(-half, -lift)}Q${xy(-half * 0.86, 1)} ${xy(-half * 0.5, 1)}L${xy(half * 0.5, 1)}Q${xy(half * 0.86, 1)} ${xy(half, -lift)}`;
}

/** The handles of the hip's curve, from the tip upwards, on the side given. */
function hipHandles({ half, height, crown }: Roof, side: number): [string, string] {
  return [
    xy(side * (half - (half - crown) * 0.4), -liftOf(half) * 0.45),
    xy(side * (crown + (half - crown) * 0.2), -height * 0.5),
  ];
}

function outlineOf(roof: Roof): Path {
  const { half, height, crown } = roof;
  const up = `C${hipHandles(roof, 1).join(' ')} ${xy(crown, -height)}`;
  const down = `C${hipHandles(roof, -1).reverse().join(' ')} ${xy(-half, -liftOf(half))}`;
  return `${eave(half)}${up}L${xy(-crown, -height)}${down}Z`;
}

/** Tiles that sweep down to upturned eaves along y = 0. */
export function tiles(roof: Roof): Drawing {
  const { half, height, crown, tile } = roof;
  const outline = outlineOf(roof);
  const lift = liftOf(half);
  const ribs = spread(-1, 1, Math.round(half / 2.9))
    .map(
      (u) =>
        `M${xy(u * crown, -height)}Q${xy(u * (crown + (half - crown) * 0.2), -height * 0.3)} ${xy(u * half, 3)}`,
    )
    .join('');
  return [
    place({ y: 2.6 }, line(eave(half * 0.96), darker(PINE, 0.45), 3.4)),
    wash(outline, darker(tile, 0.72), darker(tile, 0.2)),
    clip(
      outline,
      line(ribs, INK, 2.2, 0.6),
      place({ x: 1.3 }, line(ribs, blended(tile, LIGHT, 0.4), 0.7, 0.6)),
    ),
    line(eave(half), darker(tile, 0.7), 3),
    line(eave(half), GOLD, 1.1),
    paired(
      line(
        `M${xy(half, -lift)}C${hipHandles(roof, 1).join(' ')} ${xy(crown, -height)}`,
        blended(GOLD, tile, 0.3),
        1.5,
      ),
      flat(
        stroke(
          `${xy(half - 4, 3 - lift)} ${xy(half + 2, -3 - lift)} ${xy(half + 1.5, -8 - lift)}`,
          2.6,
          2,
          0,
        ),
        GOLD,
      ),
    ),
  ];
}

/** A string of jewels under a flame-shaped tip, standing on the origin. */
function finial(): Drawing {
  return [
    hide(box(-4, -3, 8, 4), GOLD),
    hide(oval(0, -6.5, 4.2), GOLD),
    hide(oval(0, -12.5, 2.8), GOLD),
    flat('M-1.5 -14L0 -25L1.5 -14Z', GOLD),
  ];
}

/** The fish-tailed beast that bites the end of a ridge. */
function ridgeBeast(): Drawing {
  return hide('M-8 0Q-8 -5 -3 -5Q0 -8 -3 -11Q-7 -11 -7 -14Q2 -18 4 -9Q5 -4 3 2Z', GOLD);
}

/** The topmost roof: with a ridge and its beasts, or drawn to a point under a finial. */
export function crownedRoof(roof: Roof): Drawing {
  const { height, crown, tile } = roof;
  if (crown < 8) return [tiles(roof), place({ y: 1 - height }, finial())];
  const scale = Math.min(1.2, 0.45 + crown / 70);
  return [
    tiles(roof),
    flat(box(-crown, -height - 3.5, crown * 2, 4.5), darker(tile, 0.6)),
    line(box(-crown, -height - 3.5, crown * 2, 4.5), GOLD, 0.8),
    paired(place({ x: crown, y: -height - 1, scale }, ridgeBeast())),
    crown > 30 && place({ y: -height - 3, scale: scale * 0.8 }, finial()),
  ];
}
