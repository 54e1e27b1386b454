import { times } from '../../maths';
import { box, oval, polyline, segment, spread, xy, type Point } from '../geometry';
import { flat, glow, hide, line, paired, place, rod, wash, type Drawing } from '../marks';
import { lantern } from '../motifs';
import {
  blended,
  BONE,
  CINNABAR,
  darker,
  GOLD,
  INK,
  JADE,
  LIGHT,
  OCHRE,
  PAPER,
  ROSE,
  STONE,
  WOOD,
  type Colour,
} from '../palette';
import { lampPost, lanternString } from './fittings';
import { archway, MARBLE, stonework } from './masonry';
import { GREEN_TILE } from './roofs';
import { house } from './timber';

const HALF_SPAN = 215;
/** How far below the banks the piers meet the water. */
const WATER = 44;
/** The height of the deck's crown at each stage. */
const RISES = [0, 20, 60, 60, 150];

/** A point on the way across, from 0 at the near bank to 1 at the far one. */
export function deckAt(stage: number, along: number): Point {
  const lift = stage === 4 ? Math.sin(Math.PI * along) : Math.abs(Math.sin(Math.PI * along)) ** 1.4;
  return { x: HALF_SPAN * (2 * along - 1), y: -RISES[stage] * lift };
}

function deck(stage: number, count: number, drop = 0): Point[] {
  return spread(0, 1, count).map((along) => ({
    x: deckAt(stage, along).x,
    y: deckAt(stage, along).y + drop,
  }));
}

function ripples(x: number, y: number, width: number): Drawing {
  return [1, 1.5].map((size) =>
    line(oval(x, y, width * size, width * size * 0.16), JADE, 0.8, 0.5 / size ** 2),
  );
}

function raft(): Drawing {
  const logs = times(5, (i) => [
    rod(segment(-54 - i * 3, i * 5 - 2, 54 + i * 3, i * 5 - 2), i % 2 ? OCHRE : WOOD, 4.4),
  ]);
  const landing = [
    rod('M158 2L158 28M190 2L190 24', WOOD, 3.4),
    hide('M150 -5L215 -5L215 8L144 8Z', WOOD),
    line(
      spread(156, 208, 7)
        .map((x) => segment(x + 3, -5, x, 8))
        .join(''),
    ),
  ];
  return [
    ripples(0, 17, 70),
    paired(
      ripples(158, 28, 10),
      landing,
      rod('M176 0L176 -52', WOOD, 4),
      lantern(183, -52, 5),
      line('M176 -42Q90 -18 0 -30', OCHRE, 1.4),
    ),
    logs,
    paired(line('M38 -5L47 21M42 -5L51 21', PAPER, 1.1, 0.8)),
    lampPost(0, 56),
    rod('M-44 -46L-22 34', OCHRE, 1.4),
  ];
}

function planks(): Drawing {
  const posts = deck(1, 9);
  const trestles = posts
    .slice(1, -1)
    .map(
      ({ x, y }) =>
        `M${xy(x - 12, WATER)}L${xy(x - 6, y)}M${xy(x + 12, WATER)}L${xy(x + 6, y)}M${xy(x - 7, y + 10)}L${xy(x + 11, WATER - 12)}M${xy(x + 7, y + 10)}L${xy(x - 11, WATER - 12)}`,
    );
  const ropes = posts
    .slice(1)
    .map(({ x, y }, i) => `M${xy(posts[i].x, posts[i].y - 26)}Q${xy(x - 27, y - 12)} ${xy(x, y - 26)}`);
  return [
    posts.slice(1, -1).map(({ x }) => ripples(x, WATER, 16)),
    rod(trestles.join(''), darker(WOOD, 0.2), 2.8),
    rod(polyline(deck(1, 24, 7)), WOOD, 4),
    deck(1, 48).map(({ x, y }, i) =>
      hide(box(x - 4.2, y - 5 + (i % 3) * 0.5, 8.4, 11), blended(WOOD, OCHRE, ((i * 7) % 5) / 6)),
    ),
    line(ropes.join(''), CINNABAR, 1.5),
    rod(posts.map(({ x, y }) => segment(x, y - 4, x, y - 29)).join(''), WOOD, 2.6),
    posts.map(({ x, y }, i) => i % 2 === 0 && place({ y: y - 4 }, lampPost(x, 52))),
  ];
}

/** Each arch's place across the river, half its width, and its height over the water. */
const ARCHES = [
  [-168, 16, 30],
  [-104, 31, 58],
  [0, 52, 88],
  [104, 31, 58],
  [168, 16, 30],
];

function stoneArches(): Drawing {
  const holes = ARCHES.map(
    ([x, half, height]) =>
      `L${xy(x + half, WATER)}L${xy(x + half, WATER + half - height)}C${xy(x + half, WATER - height - half / 3)} ${xy(x - half, WATER - height - half / 3)} ${xy(x - half, WATER + half - height)}L${xy(x - half, WATER)}`,
  );
  const face = `${polyline(deck(2, 32))}L${xy(HALF_SPAN - 8, WATER)}${holes.reverse().join('')}L${xy(8 - HALF_SPAN, WATER)}Z`;
  const posts = deck(2, 23, -3);
  return [
    ARCHES.map(([x, half, height]) =>
      place({ x, y: WATER }, wash(archway(half, height), INK, JADE, 0.7, 0.12), ripples(half + 9, 1, 16)),
    ),
    stonework(face, blended(STONE, MARBLE, 0.25)),
    line(holes.map((hole) => hole.replace('L', 'M')).join(''), blended(MARBLE, GOLD, 0.3), 2.6, 0.8),
    rod(polyline(deck(2, 32, 1)), blended(MARBLE, GOLD, 0.35), 6),
    rod(
      polyline(deck(2, 32, -17)) +
        polyline(deck(2, 32, -10)) +
        posts.map(({ x, y }) => segment(x, y, x, y - 18)).join(''),
      CINNABAR,
      1.7,
    ),
    flat(posts.map(({ x, y }) => oval(x, y - 20, 2)).join(''), GOLD),
  ];
}

function bridgehead(storeys: number[]): Drawing {
  return paired(
    place(
      { x: HALF_SPAN - 14, y: -2 },
      house({ storeys, wall: 52, open: true, pointed: true, tile: GREEN_TILE }),
    ),
  );
}

function convoys(): Drawing {
  return [
    glow(0, -90, 230, GOLD, 0.3),
    place({ y: -58 }, house({ storeys: [40, 24], wall: 50, open: true, tile: GREEN_TILE })),
    bridgehead([21]),
    paired(lanternString('58 -122 120 -84 186 -84', 6), lanternString('38 -172 120 -116 200 -104', 7)),
    stoneArches(),
  ];
}

/** A folded crane, flying to the right. */
function crane(at: Point, size: number, turn: number, colour: Colour, beat: number): Drawing {
  const tip = -13 - 7 * beat;
  return place(
    { ...at, scale: size, turn },
    flat(`M-2 0L${xy(5, tip)}L6 1Z`, darker(colour, 0.3)),
    flat('M-4 4L-19 -9L-3 0ZM4 4L14 -11L20 -7L14.5 -8L8 3Z', darker(colour, 0.1)),
    flat('M-7 2L0 -2L8 2L1 7Z', darker(colour, 0.2)),
    wash(`M-6 2L${xy(-9, tip - 2)}L5 2Z`, BONE, colour),
    flat(oval(14.4, -10.4, 1.1), CINNABAR),
  );
}

function cranes(): Drawing {
  const colours = [BONE, LIGHT, BONE, blended(ROSE, BONE, 0.35), PAPER, GOLD];
  const flight = (count: number, drop: number, size: number): Drawing =>
    deck(4, count, drop).map((at, i) =>
      crane(
        { x: at.x, y: at.y + 3 * Math.sin(i * 2.3) },
        size,
        -0.75 * Math.cos((Math.PI * i) / (count - 1)),
        colours[(i + count) % 6],
        Math.sin(i * 1.9),
      ),
    );
  return [
    deck(4, 9).map(({ x, y }) => glow(x, y, 84, LIGHT, 0.35)),
    bridgehead([22, 16]),
    deck(4, 13, 22)
      .slice(3, -3)
      .map(({ x, y }) => lantern(x, y, 4.4)),
    stoneArches(),
    [22, 10, 2].map((width) => line(polyline(deck(4, 40, 4)), LIGHT, width, 0.1 + 1.2 / width)),
    flight(23, 24, 0.75),
    flight(20, 11, 1),
    times(11, (i) =>
      crane(
        { x: i * 33 - 150, y: -172 - i * 6 - 18 * Math.sin(i * 2.1) },
        0.85 - i * 0.04,
        -0.3,
        colours[i % 6],
        Math.cos(i * 2),
      ),
    ),
  ];
}

function stoneLanes(): Drawing {
  return [deck(2, 6).map(({ x, y }) => place({ y }, lampPost(x, 50))), stoneArches()];
}

/** 奈何桥: a raft, planks, stone lanes, lantern convoys, and a bridge of paper cranes. */
export function naiheBridge(stage: number): Drawing {
  return [raft, planks, stoneLanes, convoys, cranes][stage]();
}
