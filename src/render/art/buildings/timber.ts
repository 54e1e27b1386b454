import { times } from '../../maths';
import { box, oval, segment, spiral, spread, xy } from '../geometry';
import { flat, glow, line, paired, place, wash, type Drawing } from '../marks';
import { lantern } from '../motifs';
import {
  blended,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INDIGO,
  INK,
  LIGHT,
  PINE,
  WINE,
  type Colour,
} from '../palette';
import { crownedRoof, liftOf, SLATE_TILE, tiles } from './roofs';

/** The height of a painted beam with the brackets on it. */
const BEAM = 11;

export function pillar(x: number, height: number, width = 5, colour: Colour = CINNABAR): Drawing {
  return [
    wash(box(x - width / 2, -height, width, height), darker(colour, 0.5), darker(colour, 0.12)),
    flat(box(x + width * 0.15, -height, width * 0.35, height), INK, 0.35),
    flat(box(x - width * 0.72, -width * 0.5, width * 1.44, width * 0.5), '#6a6a7c'),
  ];
}

/** A painted beam whose underside is y = 0, and the brackets that carry the eaves. */
export function beam(half: number): Drawing {
  const places = spread(-half, half, Math.max(3, Math.round(half / 5)));
  const brackets = places.map(
    (x) => `M${xy(x - 4, -BEAM)}L${xy(x + 4, -BEAM)}L${xy(x + 1, -5)}L${xy(x - 1, -5)}Z`,
  );
  const panels = places.filter((_, i) => i % 2).map((x) => segment(x - 2, -2.5, Math.min(half, x + 2), -2.5));
  return [
    flat(box(-half - 1, -BEAM, half * 2 + 2, BEAM), darker(WINE, 0.5)),
    flat(brackets.join(''), blended(PINE, GOLD, 0.25)),
    flat(box(-half - 3, -5, half * 2 + 6, 5), blended(INDIGO, PINE, 0.5)),
    line(box(-half - 3, -5, half * 2 + 6, 5) + panels.join(''), GOLD, 0.6, 0.85),
  ];
}

function latticeWindow(left: number, width: number, height: number, light: Colour): Drawing {
  const sill = height * 0.24;
  const mullions = spread(left, left + width, Math.round(width / 4) + 1).map((x) =>
    segment(x, -height, x, -sill),
  );
  const transoms = spread(-height, -sill, Math.round(height / 6) + 1).map((y) =>
    segment(left, y, left + width, y),
  );
  return [
    wash(box(left, -height, width, height), light, blended(light, LIGHT, 0.85)),
    glow(left + width / 2, -height * 0.5, width * 0.6, '#fff6d8', 0.7),
    line([...mullions, ...transoms].join(''), darker(WINE, 0.3), 0.6, 0.85),
    flat(box(left, -sill, width, sill), darker(WINE, 0.35)),
    line(box(left + 4, 2 - sill, width - 8, sill - 4), GOLD, 0.5, 0.6),
  ];
}

function doorway(half: number, height: number, light: Colour): Drawing {
  const curtain = `M${xy(0, -height)}L${xy(half, -height)}L${xy(half, -height * 0.2)}Q${xy(half * 0.7, -height * 0.8)} ${xy(0, -height)}Z`;
  return [
    wash(box(-half, -height, half * 2, height), blended(light, LIGHT, 0.4), '#fff3cf'),
    paired(flat(curtain, WINE)),
  ];
}

/** A row of lit bays between red pillars, standing on y = 0. */
function bays(half: number, height: number, light: Colour, door: boolean): Drawing {
  const count = Math.max(1, Math.round((half - 12) / 24) * 2 + 1);
  const width = (half * 2) / count;
  return [
    times(count, (i) => latticeWindow(i * width - half, width, height, light)),
    door && doorway(Math.min(width / 2, 13), height, light),
    spread(-half, half, count + 1).map((x) => pillar(x, height, half > 50 ? 6 : 4.5)),
  ];
}

export function railing(half: number, colour: Colour = CINNABAR, height = 8): Drawing {
  const posts = spread(-half, half, Math.round(half / 4.5) + 1).map((x) => segment(x, 0, x, -height - 1.5));
  const bars = segment(-half, -height, half, -height) + segment(-half, -height * 0.4, half, -height * 0.4);
  return [line(posts.join('') + bars, INK, 2.2, 0.7), line(posts.join('') + bars, colour, 1.1)];
}

export interface House {
  /** Half the width of each storey, from the ground up. */
  storeys: readonly number[];
  /** The height of the ground floor's walls; upper floors are lower. */
  wall?: number;
  tile?: Colour;
  light?: Colour;
  /** Pillars with nothing between them. */
  open?: boolean;
  /** The top roof comes to a point. */
  pointed?: boolean;
}

/** A timber building standing on the origin, with lanterns under its eaves. */
export function house(plan: House, floor = 0): Drawing {
  const { storeys, wall = 30, tile = SLATE_TILE, light = EMBER, open, pointed } = plan;
  const [half, above] = [storeys[floor], storeys.at(floor + 1)];
  const height = floor === 0 ? wall : Math.min(29, wall * 0.72);
  const reach = half + 15 + half * 0.2;
  const rise = above ? 12 + (reach - above) * 0.2 : 20 + half * 0.36;
  const eaves = -height - BEAM + 1;
  const roof = { half: reach, height: rise, tile };
  const lamp = half > 50 ? 5.4 : 4;
  return [
    glow(0, -height / 2, half * 1.5 + 20, light, 0.3),
    open && floor === 0 ? paired(pillar(half, height)) : bays(half, height, light, floor === 0),
    floor > 0 && railing(half + 6),
    place({ y: -height }, beam(half)),
    place(
      { y: eaves },
      above
        ? tiles({ ...roof, crown: above + 7 })
        : crownedRoof({ ...roof, crown: pointed ? 2 : half * 0.66 }),
    ),
    above !== undefined && place({ y: eaves - rise }, house(plan, floor + 1)),
    paired(lantern(reach - 4, eaves - liftOf(reach) + 6, lamp)),
  ];
}

/** A lacquered board over a door, with gilt clouds about a pearl. */
export function plaque(y: number, half: number): Drawing {
  return place(
    { y, scale: half / 18 },
    flat(box(-18, -7.5, 36, 15), darker(INDIGO, 0.55)),
    line(box(-18, -7.5, 36, 15), GOLD, 1.4),
    paired(line(`${spiral(10.5, 0, 4.2, 1.5, 1.6)}M10.5 4.2Q6 5 4 3`, GOLD, 0.9)),
    flat(oval(0, 0, 3.4), GOLD),
    flat(oval(0, 0, 2), CINNABAR),
  );
}
