/** The houses of 酆都, which multiply behind the great buildings as the hall rises. */
import { seeded, times } from '../paint/chance';
import { LAMPLIGHT } from '../paint/colours';
import { glow, stamp, type Mark } from './mark';
import { house, stoneLamp } from './motifs/wayside';

const FAR = times(5, (seed) => house(seed + 3, '#3b2f44'));
const NEAR = times(5, (seed) => house(seed + 11, '#251b2c'));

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
  return [...lights, ...houses];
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
