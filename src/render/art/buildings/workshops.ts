/** The four producers. Each is known from afar by one great emblem of its trade. */
import { times } from '../../maths';
import { box, oval, segment, spread, star, stroke } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { chain, coin, flame, ingot, medicineGourd } from '../motifs';
import {
  AZURE,
  blended,
  BONE,
  CINNABAR,
  EMBER,
  FROST,
  GOLD,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PAPER,
  PLUM,
  ROSE,
  SOOT,
  STEEL,
  STONE,
  WINE,
  WOOD,
  type Colour,
} from '../palette';
import { banner, BRONZE, lanternString, site, smoke, tripod, wisp } from './fittings';
import { archway, battered, stonework, terrace } from './masonry';
import { crownedRoof, GOLD_TILE, GREEN_TILE, SLATE_TILE } from './roofs';
import { house } from './timber';

const BRICK = blended(WINE, STONE, 0.55);

function chimney(x: number, height: number, fumes: Colour): Drawing {
  return place(
    { x },
    smoke(0, -height - 8, 56, fumes),
    flame(0, -height, 18, fumes),
    stonework(battered(17, 9, height), BRICK, 6),
    hide(box(-12, -height - 2, 24, 5), SOOT),
  );
}

function hoard(x: number, rows: number): Drawing {
  return [
    glow(x, -8, 18 + rows * 9, GOLD, 0.6),
    times(rows, (row) => times(rows - row, (i) => ingot(x + (i - (rows - row - 1) / 2) * 14, -row * 7, 15))),
  ];
}

export function mint(stage: number): Drawing {
  if (stage === 0) return site(66, coin(0, -15, 15));
  const storeys = [[46], [58], [62, 40], [68, 50]][stage - 1];
  const radius = 16 + stage * 7;
  const y = -[88, 100, 143, 148][stage - 1] - radius * 0.95;
  const rays = star(0, y, radius * 1.55, radius * 1.05, 18);
  return [
    stage > 1 && chimney(-84, 96 + stage * 8, GOLD),
    stage > 2 && chimney(84, 96 + stage * 8, GOLD),
    glow(0, y, radius * 2.8, GOLD, 0.6),
    stage > 3 && flat(rays, GOLD, 0.45),
    coin(0, y, radius),
    place(
      { y },
      times(4, (i) =>
        place(
          { turn: (i * Math.PI) / 2, scale: radius / 20 },
          line('M-2.6 -13L2.6 -13M0 -14.5L0 -8M-3 -8L3 -8M-2 -10.5L2 -10.5', WOOD, 0.9),
        ),
      ),
    ),
    terrace(storeys[0] + 18, 11, house({ storeys, tile: stage > 3 ? GOLD_TILE : SLATE_TILE, light: GOLD })),
    place({ y: 5 }, hoard(58, stage + 1), stage > 2 && hoard(-62, stage)),
  ];
}

/** A lidded furnace with a soul burning clean in its window, 50 units wide. */
function furnace(): Drawing {
  return [
    paired(flame(6, 0, 11, AZURE)),
    hide('M-15 -28Q-16 -42 -5 -45L-4 -50L4 -50L5 -45Q16 -42 15 -28Z', BRONZE, 'cloud'),
    place({ y: -49, scale: 0.36 }, crownedRoof({ half: 34, height: 22, crown: 2, tile: GREEN_TILE })),
    tripod(),
    hide(oval(0, -18, 7), GOLD),
    flat(oval(0, -18, 5.6), blended(JADE, INK, 0.55)),
    flame(0, -13.4, 9.5, JADE),
  ];
}

export function refinery(stage: number): Drawing {
  if (stage === 0) return site(62, place({ scale: 0.8 }, tripod()));
  const scale = 1.1 + stage * 0.42;
  const top = -62 * scale;
  const tower = house({
    storeys: [[20], [21, 15], [22, 17, 13]][Math.max(0, stage - 2)],
    wall: 26,
    light: JADE,
    pointed: true,
  });
  return [
    glow(0, top / 2, 60 * scale, JADE, 0.45),
    terrace(
      stage > 1 ? 108 : 66,
      12,
      stage > 1 ? paired(place({ x: 80 }, tower)) : banner(-60, 84, PLUM),
      stage > 2 && paired(chain(`14 ${top * 0.72} 44 ${top * 0.5} 72 -92`, 14)),
      place({ scale }, furnace()),
    ),
    smoke(0, top - 14, 30 + stage * 8, JADE),
    times(stage * 2, (i) =>
      wisp((i % 2 ? 1 : -1) * (46 - i * 4), top * 0.8 - i * 11, 8 - i * 0.4, [JADE, FROST, AZURE][i % 3]),
    ),
  ];
}

/** A counter of drawers under a striped awning. */
function stall(): Drawing {
  const drawers = times(12, (i) => box(-21 + (i % 4) * 11, -31 + Math.floor(i / 4) * 7, 9, 5.4));
  return [
    hide(box(-24, -34, 48, 34), WOOD),
    flat(drawers.join(''), OCHRE),
    hide(box(-27, -10, 54, 10), WINE),
    [ROSE, JADE, GOLD, BONE].map((colour, i) => hide(oval(i * 11 - 16, -13, 3.4), colour)),
    spread(-25, 25, 6).map((x, i) =>
      hide(
        `M${x * 0.8 - 4} -48L${x * 0.8 + 4} -48L${x + 5} -36Q${x} -29 ${x - 5} -36Z`,
        i % 2 ? PAPER : CINNABAR,
      ),
    ),
  ];
}

export function pillShop(stage: number): Drawing {
  if (stage === 0) return site(54, place({ scale: 0.65 }, medicineGourd()));
  const storeys = [[38], [42, 28], [46, 34, 20], [52, 42, 32, 20]][stage - 1];
  const size = 0.7 + stage * 0.32;
  return [
    terrace(storeys[0] + 14, 9, house({ storeys, tile: GREEN_TILE })),
    stage > 3 && lanternString('-50 -138 -78 -108 -104 -104', 3),
    banner(-104, stage > 2 ? 108 : 80, PAPER),
    smoke(78, -50 * size, 30 + stage * 8, ROSE),
    place({ x: 78, y: 4, scale: size }, glow(0, -22, 48, EMBER, 0.5), medicineGourd()),
    stage > 1 && place({ x: -68, y: 5 }, stall()),
    stage > 2 &&
      times(stage, (i) => [
        glow(70 + i * 9, -62 * size - i * 11, 12, GOLD, 0.9),
        flat(oval(70 + i * 9, -62 * size - i * 11, 2.6), LIGHT),
      ]),
  ];
}

function anvil(): Drawing {
  return [
    hide(battered(11, 9, 9), WOOD),
    hide('M-20 -23L14 -23L14 -18Q5 -17 9 -9L-9 -9Q-4 -17 -20 -23Z', STONE),
    glow(0, -25, 22, EMBER, 0.9),
    line('M-10 -24.4L12 -24.4', LIGHT, 2),
    line('M-3 -30L-9 -39M2 -31L3 -42M6 -29L14 -37', GOLD, 0.9),
  ];
}

/** A sword standing on its point, 100 units tall. */
function greatSword(): Drawing {
  return [
    hide('M0 0L6 -12L6 -72L-6 -72L-6 -12Z', STEEL),
    wash('M0 0L6 -12L6 -72L-6 -72L-6 -12Z', EMBER, LIGHT, 0, 0.9),
    line('M0 -6L0 -70', CINNABAR, 0.9),
    hide(box(-2.6, -95, 5.2, 20), WINE),
    hide('M-15 -80Q0 -74 15 -80Q13 -69 0 -68Q-13 -69 -15 -80Z', GOLD),
    hide(oval(0, -97, 4.2), GOLD),
    hide(stroke('3 -97 13 -94 15 -84 23 -78', 1, 3, 3, 0), CINNABAR),
  ];
}

function weaponRack(): Drawing {
  const heads = [
    'M0 -62L3 -52L0 -48L-3 -52Z',
    'M0 -64Q10 -56 4 -44L0 -44Z',
    'M-5 -60Q-5 -50 0 -50Q5 -50 5 -60L2 -53L0 -63L-2 -53Z',
  ];
  return [
    heads.map((head, i) =>
      place({ x: i * 12 - 12 }, rod(segment(0, 0, 0, -50), CINNABAR, 1.3), hide(head, STEEL)),
    ),
    rod('M-20 0L-20 -32M20 0L20 -32M-23 -28L23 -28M-20 -7L20 -7', WOOD, 2),
  ];
}

export function forge(stage: number): Drawing {
  if (stage === 0) return site(62, anvil());
  const half = 36 + stage * 6;
  const hearth = archway(12 + stage * 3, 28 + stage * 4);
  const wall = 44 + stage * 3;
  return [
    chimney(-half - 12, 74 + stage * 20, EMBER),
    stage > 2 && [
      glow(half + 22, -70, 90, EMBER, 0.4),
      place({ x: half + 22, y: -20, scale: stage * 0.48 }, greatSword()),
    ],
    stonework(battered(half + 4, half, wall), BRICK, 6),
    glow(0, -14, 84, EMBER, 0.75),
    line(hearth, SOOT, 6),
    wash(hearth, CINNABAR, LIGHT),
    paired(flame(8, 0, 18)),
    flame(0, 0, 26 + stage * 2, GOLD),
    place(
      { y: -wall },
      stage > 1
        ? house({ storeys: stage > 3 ? [half - 10, 30] : [half - 10], wall: 22 })
        : crownedRoof({ half: half + 22, height: 32, crown: half * 0.6, tile: SLATE_TILE }),
    ),
    stage > 1 && flat(box(-half - 4, -wall - 1, half * 2 + 8, 4), SOOT),
    stage > 1 && place({ x: half + 22 }, weaponRack()),
    place({ x: -half + 4, y: 8 }, anvil()),
  ];
}
