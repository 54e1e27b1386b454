/** The houses of 酆都, which multiply behind the great buildings as the hall rises. */
import { LAMPLIGHT } from '../art/palette';
import { FERRY } from '../geometry/layout';
import type { Point } from '../geometry/shapes';
import { times } from '../maths';
import { seeded } from '../paint/chance';
import { isClear } from './flora';
import { glow, stamp, stand, type Mark } from './mark';
import { house, lanternPole, stoneLamp } from './motifs/wayside';
import { paved } from './roads';

const FAR = times(5, (seed) => house(seed + 3, '#3b2f44'));
const NEAR = times(5, (seed) => house(seed + 11, '#251b2c'));

/** From the ferry's landing, past the mirror, to the mouth of the hells. */
const STREET: Point[] = [
  { x: FERRY.far.x + 60, y: FERRY.far.y },
  { x: 3820, y: 580 },
  { x: 4180, y: 572 },
  { x: 4440, y: 606 },
  { x: 4640, y: 604 },
];
const STAIR: Point[] = [
  { x: 3900, y: 186 },
  { x: 3880, y: 320 },
  { x: 3950, y: 460 },
  { x: 3920, y: 574 },
];

function lowerTown(hall: number): Mark[] {
  const chance = seeded(62);
  const homes = times(14 + hall * 9, () => ({ x: chance(3720, 5050), y: chance(370, 540) }))
    .filter((at) => isClear(at, 60) && Math.abs(at.x - 3915) > 80)
    .flatMap((at, index) => [glow(LAMPLIGHT, 0.13, at, 110, 40), stamp(NEAR[index % 5], at, 1.1)]);
  const lamps = [3760, 4010, 4370].map((x) => stand(lanternPole('#ff6a3a'), { x, y: 556 }));
  return [
    ...paved([STAIR, STREET].map((points) => ({ points, colour: '#40384c', width: 30 }))),
    ...homes,
    ...lamps,
  ];
}

export function suburbs(hall: number): Mark[] {
  const chance = seeded(61);
  const houses = times(26 + hall * 9, (index) => {
    const depth = chance();
    const at = { x: chance(3600, 5400), y: -6 + depth * 44 };
    return stamp((depth < 0.5 ? FAR : NEAR)[index % 5], at, 0.5 + depth * 0.4);
  });
  const lights = times(5, (index) =>
    glow(LAMPLIGHT, 0.1 + hall * 0.018, { x: 3760 + index * 370, y: -4 }, 360, 110),
  );
  return [...lights, ...houses, ...lowerTown(hall)];
}

const VIGIL_LAMP = stoneLamp('#ffb45a');

/** 长明灯: one for each that the ruler has lit, in a field below the city. */
export function vigilLamps(count: number): Mark[] {
  return times(count, (index) => {
    const row = Math.floor(index / 27);
    const side = (index % 27) % 2 ? -1 : 1;
    return stamp(
      VIGIL_LAMP,
      { x: 4320 + side * Math.ceil((index % 27) / 2) * 50 + row * 17, y: 262 + row * 24 },
      0.55,
    );
  });
}
