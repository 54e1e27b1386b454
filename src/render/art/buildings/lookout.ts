import { oval, stroke } from '../geometry';
import { glow, hide, line, place, wash, type Drawing } from '../marks';
import { cloud } from '../motifs';
import { blended, darker, FROST, JADE, LIGHT, PINE, STEEL, STONE, WOOD } from '../palette';
import { lampPost, wisp } from './fittings';
import { crag, MARBLE, terrace } from './masonry';
import { house, railing } from './timber';

const STOREYS = [[], [24], [28, 21], [31, 25, 19], [34, 29, 24, 18]];
const HAZE = blended(STEEL, PINE, 0.4);

function pine(): Drawing {
  return [
    hide(stroke('0 0 12 -12 14 -30 30 -42', 7, 5, 4, 1.5), darker(WOOD, 0.3)),
    [
      [30, -46, 20],
      [10, -36, 14],
      [36, -28, 13],
    ].map(([x, y, half]) => wash(oval(x, y, half, half * 0.3), PINE, darker(PINE, 0.7))),
  ];
}

/** 望乡台: a crag from which the dead look back at their homes, and the pagoda that rises on it. */
export function homeTerrace(stage: number): Drawing {
  const summit =
    stage === 0
      ? [glow(0, -16, 50, LIGHT, 0.3), wisp(-8, -24, 11, FROST), railing(36, WOOD, 10), lampPost(26, 40)]
      : terrace(46, 9, house({ storeys: STOREYS[stage], wall: 27, pointed: true, open: stage === 1 }));
  return [
    place({ x: 48, y: -26 }, pine()),
    crag('-92 0 -70 -22 -58 -50 -40 -60 0 -60 42 -60 56 -40 70 -20 96 0', STONE),
    line('M-34 0L26 -18L-22 -38L4 -58', darker(MARBLE, 0.3), 4.4),
    line('M-34 -2L26 -20L-22 -40L4 -60', LIGHT, 0.8, 0.6),
    place({ y: -58 }, summit),
    stage > 0 && [wisp(30, -32, 6, JADE), wisp(-24, -50, 5, FROST)],
    cloud(-66, -8, 66, HAZE),
    stage > 2 && place({ wide: -1 }, cloud(-62, -150, 54, HAZE)),
  ];
}
