import { box, oval, polyline, segment, spiral, spread, stroke, trace } from '../geometry';
import { clip, flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { chain, lantern, skull } from '../motifs';
import {
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  JADE,
  OCHRE,
  PAPER,
  PINE,
  STONE,
  WINE,
  type Colour,
} from '../palette';
import { banner, brazier, wisp } from './fittings';
import { archway, battered, battlements, MARBLE, stonework } from './masonry';
import { crownedRoof, GREEN_TILE, liftOf, SLATE_TILE } from './roofs';
import { beam, house, pillar, plaque } from './timber';

/** The veil between the worlds, filling an opening. */
function veil(opening: string, height: number): Drawing {
  const eddies = [0.3, 0.55, 0.8].map((up, i) => spiral(i % 2 ? 12 : -12, -height * up, 15, 1.6, i * 2, 30));
  return [
    glow(0, -height * 0.4, height * 1.15, JADE, 0.5),
    wash(opening, PINE, JADE, 0.55, 0.8),
    clip(opening, glow(0, -height * 0.2, height * 0.7, BONE, 0.6), line(eddies.join(''), BONE, 0.9, 0.35)),
  ];
}

/** The horned, fanged face that guards a door, 60 units wide about the origin. */
export function demonMask(colour: Colour, eyes: Colour): Drawing {
  return [
    paired(
      hide(stroke('12 -12 25 -19 27 -34', 8, 5.4, 0), BONE),
      hide('M18 -6L32 -11L27 -2L31 3L19 7Z', colour),
    ),
    hide('M0 -17Q20 -19 22 -2Q25 12 14 14L-14 14Q-25 12 -22 -2Q-20 -19 0 -17Z', colour),
    paired(
      glow(10, -3, 13, eyes, 0.9),
      flat('M4 -1Q9 -8 17 -7Q15 2 4 -1Z', eyes),
      flat(oval(10.5, -3.4, 1.3, 2.2), INK),
      flat(stroke('2 -4 10 -10 20 -11', 1.6, 3.6, 0), GOLD),
      line(spiral(3.4, 5, 2.8, 1.1) + spiral(17, 6, 3.4, 1.3, 3), GOLD, 0.8),
      hide('M9 12L15 12Q16 20 11 26Z', BONE),
      hide(box(0, 12, 4.4, 4) + box(4.4, 12, 4.4, 4), BONE),
    ),
    flat('M0 -15L2.4 -11L0 -7L-2.4 -11Z', CINNABAR),
  ];
}

/** Two weathered posts and a lintel, hung with paper charms. */
function oldPosts(): Drawing {
  const rope = '-46 -98 0 -84 46 -98';
  return [
    veil(box(-42, -112, 84, 112), 112),
    paired(
      place(
        { x: 50 },
        stonework(battered(12, 9, 116), STONE, 14),
        stonework(battered(18, 15, 16), STONE, 16),
      ),
    ),
    stonework(box(-62, -128, 124, 22), STONE, 11),
    place({ y: -128 }, crownedRoof({ half: 84, height: 26, crown: 28, tile: SLATE_TILE })),
    rod(polyline(trace(rope, 12)), OCHRE, 2),
    trace(rope, 7)
      .slice(1, -1)
      .map(({ x, y }, i) =>
        place(
          { x, y, turn: 0.12 * Math.sin(i * 2) },
          flat(box(-3, 1, 6, 17), PAPER),
          line('M0 3L-1 7L1.4 9L-1 12L0 15', CINNABAR, 0.9),
        ),
      ),
    place({ y: -116, scale: 0.75 }, demonMask(STONE, JADE)),
    paired(lantern(77, -136, 6), skull(72, -5, 5)),
  ];
}

/** One bay of a memorial arch. */
function bay(half: number, height: number): Drawing {
  const reach = half + 24;
  return [
    paired(
      pillar(half, height, 11),
      hide(
        `M${half - 5} ${18 - height}L${half - 22} ${18 - height}Q${half - 10} ${22 - height} ${half - 5} ${34 - height}Z`,
        GOLD,
      ),
    ),
    paired(place({ x: half }, stonework(battered(11, 9, 18), STONE, 9))),
    place({ y: 20 - height }, beam(half)),
    place({ y: -height }, beam(half + 4)),
    place(
      { y: -height - 10 },
      crownedRoof({ half: reach, height: 16 + half * 0.4, crown: half * 0.7, tile: SLATE_TILE }),
    ),
    paired(lantern(reach - 4, -height - 4 - liftOf(reach), 5.4)),
  ];
}

function memorialArch(sideBays: boolean): Drawing {
  const height = sideBays ? 150 : 124;
  return [
    veil(box(-44, 16 - height, 88, height - 16), height),
    sideBays && paired(place({ x: 74 }, bay(28, 92))),
    bay(46, height),
    plaque(6 - height, 24),
    sideBays ? place({ y: -height - 26, scale: 0.7 }, demonMask(WINE, JADE)) : paired(brazier(78, 26, JADE)),
  ];
}

function fortress(towered: boolean): Drawing {
  const opening = archway(38, 92);
  const studs = spread(-54, -8, 6).map((y) => oval(29, y, 1.1) + oval(34, y, 1.1));
  const watchtower = [
    stonework(battered(26, 19, 140)),
    place({ y: -140 }, house({ storeys: [17], wall: 22, light: JADE, pointed: true }), battlements(22)),
  ];
  return [
    towered && paired(place({ x: 122 }, watchtower)),
    place(
      { y: -122 },
      house({ storeys: towered ? [66, 42] : [60], wall: 32, tile: GREEN_TILE }),
      plaque(-38, 18),
    ),
    stonework(battered(112, 96, 122)),
    place({ y: -122 }, battlements(98)),
    line(opening, darker(MARBLE, 0.35), 9),
    veil(opening, 92),
    paired(hide('M38 0L38 -62L25 -56L25 -2Z', WINE), flat(studs.join(''), GOLD)),
    line(segment(-38, 0, 38, 0), JADE, 1.6),
    paired(chain('22 -104 56 -84 94 -110', 20), brazier(68, 30, JADE)),
    place({ y: -102, scale: 1.15 }, demonMask(WINE, JADE)),
    towered ? [wisp(-104, -226, 9, JADE), wisp(96, -246, 7, JADE)] : paired(banner(116, 120)),
  ];
}

/** 鬼门关: old posts, a memorial arch of one bay and of three, then a walled pass. */
export function ghostGate(stage: number): Drawing {
  if (stage === 0) return oldPosts();
  return stage < 3 ? memorialArch(stage === 2) : fortress(stage === 4);
}
