/** What grows and stands along each route. */
import { BUILDING_IDS } from '../../data/ids';
import { JADE, LAMPLIGHT } from '../art/palette';
import { nearRoad, pointOf } from '../geometry/board';
import { BRINK, inRiver, SITES, WORLD } from '../geometry/layout';
import { box, type Box, type Point } from '../geometry/shapes';
import { ramp, times } from '../maths';
import type { Motif } from '../paint/brush';
import { pick, seeded, wobble } from '../paint/chance';
import { glow, stamp, stand, type Mark } from './mark';
import { fungi, grass, lilies, lotus } from './motifs/plants';
import { bamboo, bareTree, blossomTree, pine, willow } from './motifs/trees';
import { GRAVE, lanternPole, rock, SPIRIT_BANNER, stoneLamp } from './motifs/wayside';

export const LILY_RED = '#f0412f';
const DEEP_GREEN = { bark: '#08120f', leaf: '#0b2422', light: '#3f8f78' };
const FAR_GREEN = { bark: '#0a1a1e', leaf: '#143636', light: '#4f9a88' };
const PEACH = { bark: '#120c1a', leaf: '#b45a9a', light: '#ffe0ee' };

interface Bed {
  area: Box;
  count: number;
  motifs: readonly Motif[];
  size: number;
  /** From 0 to 1: the share of the area left bare, in patches. */
  patchy?: number;
}

/** Things look larger towards the bottom of the scroll. */
export function nearness(y: number): number {
  return 0.5 + 0.85 * ramp(-40, 460, y);
}

/** Whether a thing of this height can stand here without hiding a tile or a building. */
export function isClear(at: Point, height: number): boolean {
  const hidesRoad = times(Math.ceil(height / 40) + 1, (step) => at.y - Math.min(step * 40, height)).some(
    (y) => nearRoad({ x: at.x, y }, 34),
  );
  const onApproach =
    Math.abs(at.y - height / 2 - 165) < 36 + height / 2 &&
    (at.x < 600 || Math.abs(at.x - 3210) < 420 || at.x > 6650);
  const onSite = BUILDING_IDS.some(
    (id) => Math.abs(SITES[id].x - at.x) < 130 && at.y > SITES[id].y - 40 && at.y - height < SITES[id].y + 20,
  );
  return !hidesRoad && !onApproach && !onSite && !inRiver(at, 20);
}

function sow({ area, count, motifs, size, patchy = 0 }: Bed, seed: number): Mark[] {
  const chance = seeded(seed + 50);
  return times(count, () => {
    const at = { x: chance(area.left, area.right), y: chance(area.top, area.bottom) };
    const motif = pick(chance, motifs);
    const scale = size * nearness(at.y) * chance(0.8, 1.15);
    const fertile = (wobble(at.x / 150 + seed) + wobble(at.y / 60 + at.x / 330)) / 4 + 0.5 >= patchy;
    const mirror = chance() < 0.5 ? -1 : 1;
    return fertile && isClear(at, -motif.bounds.top * scale * 0.85) ? [stamp(motif, at, scale * mirror)] : [];
  }).flat();
}

function beds(): Bed[] {
  const red = times(5, (seed) => lilies(seed, 3 + seed, LILY_RED));
  const dusky = times(4, (seed) => lilies(seed + 9, 3 + seed, '#a82428'));
  const white = times(3, (seed) => lilies(seed, 3 + seed, '#d9ccff'));
  const pines = times(4, (seed) => pine(seed + 1, DEEP_GREEN));
  const canes = times(2, (seed) => bamboo(seed, FAR_GREEN));
  const peaches = times(3, (seed) => blossomTree(seed + 4, PEACH));
  const [west, east] = [WORLD.left + 60, WORLD.right - 60];
  return [
    {
      area: box(west, 30, 3100, BRINK - 20),
      count: 900,
      motifs: times(3, (seed) => grass(seed, '#3f6f66')),
      size: 0.9,
    },
    {
      area: box(3300, 90, east, BRINK - 20),
      count: 900,
      motifs: times(3, (seed) => grass(seed, '#62588c')),
      size: 0.9,
    },
    {
      area: box(west, 60, east, BRINK - 20),
      count: 110,
      motifs: times(3, (seed) => rock(seed, '#31485a')),
      size: 0.9,
    },
    { area: box(200, 26, 3000, 130), count: 430, motifs: red, size: 0.62, patchy: 0.46 },
    { area: box(-300, 250, 1330, 350), count: 120, motifs: red, size: 0.8, patchy: 0.5 },
    { area: box(-500, 380, 1250, 560), count: 110, motifs: dusky, size: 0.9, patchy: 0.53 },
    { area: box(1330, 220, 2800, 330), count: 110, motifs: red, size: 0.74, patchy: 0.5 },
    { area: box(west, 560, 1250, BRINK - 20), count: 110, motifs: dusky, size: 0.9, patchy: 0.55 },
    { area: box(600, 30, 2800, 110), count: 26, motifs: [GRAVE, GRAVE, SPIRIT_BANNER], size: 1 },
    {
      area: box(620, 24, 2700, 70),
      count: 9,
      motifs: times(3, (seed) => bareTree(seed + 2, '#0d141e')),
      size: 0.95,
    },
    {
      area: box(1150, 440, 2850, 485),
      count: 62,
      motifs: [...canes, ...times(3, (seed) => pine(seed + 7, FAR_GREEN))],
      size: 0.55,
    },
    { area: box(900, 660, 1420, BRINK - 10), count: 9, motifs: pines, size: 0.9 },
    { area: box(1300, 800, 2850, BRINK), count: 24, motifs: pines, size: 0.55 },
    {
      area: box(1250, 400, 2850, 800),
      count: 150,
      motifs: [fungi(1, JADE), fungi(2, '#7fb8ff'), fungi(3, JADE)],
      size: 0.7,
    },
    { area: box(3450, 660, 5300, BRINK - 20), count: 130, motifs: dusky, size: 0.76, patchy: 0.56 },
    { area: box(5200, 40, 7500, BRINK - 20), count: 380, motifs: white, size: 0.72, patchy: 0.55 },
    { area: box(5300, 260, east, 700), count: 60, motifs: [lotus('#f0b050'), lotus('#f08aa0')], size: 0.8 },
    { area: box(5450, 30, 6750, 110), count: 12, motifs: peaches, size: 1.15 },
    { area: box(4900, 560, east, BRINK - 10), count: 16, motifs: peaches, size: 0.8 },
  ];
}

function lamps(): Mark[] {
  const rows = [
    { route: 'yellowSprings', places: [3, 8, 13, 25, 29], motif: lanternPole('#ff6a3a'), light: LAMPLIGHT },
    { route: 'lostForest', places: [16, 26, 29], motif: stoneLamp(JADE), light: JADE },
    {
      route: 'rebirthRoad',
      places: [0, 4, 10, 15, 18, 29, 32, 35, 38],
      motif: stoneLamp('#ffc46a'),
      light: LAMPLIGHT,
    },
  ] as const;
  return rows.flatMap(({ route, places, motif, light }) =>
    places.flatMap((place) => {
      const { x, y } = pointOf({ route, place, lane: null });
      return [glow(light, 0.3, { x: x + 45, y: y - 8 }, 150, 56), stand(motif, { x: x + 34, y: y - 36 })];
    }),
  );
}

export function flora(): Mark[] {
  const weeping = { bark: '#0b1218', leaf: '#2f7a6a', light: '#9fe8c8' };
  const willows = [
    stand(willow(3, weeping), { x: 2880, y: 96 }, 0.85),
    stand(willow(8, weeping), { x: 3500, y: 100 }, -0.7),
  ];
  return [...beds().flatMap(sow), ...lamps(), ...willows];
}
