import { times } from '../../maths';
import { box, oval, segment, spread, xy } from '../geometry';
import { clip, flat, glow, hide, line, paired, place, wash, type Drawing } from '../marks';
import { chain, flame, skull } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  darker,
  EMBER,
  GOLD,
  INK,
  LIGHT,
  PLUM,
  SOOT,
  STEEL,
  WINE,
} from '../palette';
import { banner, brazier, smoke } from './fittings';
import { demonMask } from './gate';
import { archway, crag } from './masonry';
import { house } from './timber';

const BASALT = blended(SOOT, WINE, 0.3);
const MOUNTAIN = '-150 0 -124 -34 -104 -84 -78 -70 -52 -122 0 -132 50 -122 76 -76 100 -96 124 -36 152 0';

/** The crack that is there before anything is built over it. */
function rift(): Drawing {
  const crack = 'M-6 0L-20 -22L-8 -34L-16 -56L2 -82L0 -56L14 -40L6 -26L22 0Z';
  return [
    crag('-112 0 -86 -28 -62 -36 -36 -84 4 -96 38 -74 58 -40 88 -26 114 0', BASALT, PLUM),
    glow(0, -30, 100, CINNABAR, 0.7),
    wash(crack, CINNABAR, LIGHT),
    line('M-20 -22L-44 -16L-58 -26M14 -40L36 -46L44 -32M22 0L52 8L80 4M-6 0L-40 10', EMBER, 1.3, 0.8),
    chain('-54 -48 0 -30 54 -44', 22),
    [-26, 4, 30].map((x) => [
      flat(box(x - 3, -36, 6, 16), GOLD),
      line(segment(x, -33, x, -23), CINNABAR, 1.2),
    ]),
    skull(-62, -5, 6),
    smoke(2, -84, 50, EMBER),
  ];
}

function blades(count: number): Drawing {
  return paired(
    spread(0.3, 1, count).map((out, i) =>
      place(
        { x: 30 + out * 104, y: -112 + out * out * 100, turn: out * 0.55, scale: 1.15 - (i % 2) * 0.35 },
        hide('M-5 10L-5 -34Q-3 -50 7 -60Q3 -40 5 10Z', darker(STEEL, 0.25)),
        line('M5 0Q3 -40 7 -60', EMBER, 1),
      ),
    ),
  );
}

/** Steps that sink into the fire between the lower fangs. */
function throat(): Drawing {
  const opening = archway(36, 74);
  const steps = times(7, (i) => `M${xy(-34 + i * 4, -2 - i * 4.4)}L${xy(34 - i * 4, -2 - i * 4.4)}`);
  return [
    wash(opening, darker(WINE, 0.6), EMBER),
    clip(
      opening,
      [-20, 20, 0].map((x) => flame(x, -20, 34 - Math.abs(x) / 2, GOLD)),
      line(steps.join(''), INK, 2.4, 0.75),
    ),
    line(opening, CINNABAR, 3),
    paired(hide('M26 2Q24 -16 33 -32Q36 -14 42 2Z', BONE)),
  ];
}

/** 十八层地狱: a mountain with a demon's jaws for its door. */
export function hells(stage: number): Drawing {
  if (stage === 0) return rift();
  const scale = 0.7 + stage * 0.09;
  return place(
    { scale },
    glow(0, -80, 210, CINNABAR, 0.3 + stage * 0.07),
    stage > 3 && paired(flame(64, -112, 74, CINNABAR), flame(106, -80, 54)),
    stage > 1 && blades(stage + 2),
    stage > 2 &&
      place(
        { y: -128 },
        house({
          storeys: stage > 3 ? [36, 27, 18] : [32],
          wall: 30,
          tile: WINE,
          light: CINNABAR,
          pointed: true,
        }),
      ),
    crag(MOUNTAIN, BASALT, EMBER),
    paired(line('M62 -96L72 -64L64 -46L84 -22L80 0M72 -64L98 -52L112 -18', EMBER, 1.5, 0.25 + stage * 0.17)),
    flat(oval(0, 4, 64, 7), EMBER, 0.3),
    throat(),
    place({ y: -88, scale: 2.1 }, demonMask(darker(CINNABAR, 0.3), GOLD)),
    stage > 1 && paired(chain('52 -70 90 -40 132 -44', 18), banner(132, 84, SOOT)),
    paired(
      brazier(76, 32),
      times(stage, (i) => skull(104 + i * 11, -4 - (i % 2) * 2, 5.4)),
    ),
  );
}
