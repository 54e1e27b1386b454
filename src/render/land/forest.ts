/** What makes 迷魂林 a place of its own: old trunks, moonbeams, and fog between the trees. */
import { CINNABAR, faded, JADE, MIST, PAPER } from '../art/palette';
import { box, type Point } from '../geometry/shapes';
import { times } from '../maths';
import { downwards, fill, haze, oval, stroke, tapered, through, type Motif } from '../paint/brush';
import { seeded, wobble } from '../paint/chance';
import { isClear } from './flora';
import { glow, overhead, stand, type Mark } from './mark';

const FOG = '#7fd8bc';

/** A trunk that goes up into the dark, with a straw rope and paper charms round it. */
function elder(seed: number): Motif {
  const spine = times(14, (step): Point => ({
    x: 13 * wobble(seed * 9 + step / 4) * Math.min(1, step / 3),
    y: 4 - step * 17,
  }));
  const waist = spine[4];
  const paint: Motif['paint'] = (brush) => {
    const bark = downwards(brush, -220, 0, '#07141600', '#071416', '#071416', '#0b1c1c');
    fill(brush, bark, tapered(spine, 32, 17));
    fill(brush, bark, 'M-44 8Q-14 0 -13 -44H13Q16 -2 46 7Q16 6 8 2Q2 14 -8 3Q-24 8 -44 8Z');
    for (const side of [-7, 2, 10]) {
      const grain = through(spine.map(({ x, y }) => ({ x: x + side + 2 * wobble(y / 14 + side), y })));
      stroke(
        brush,
        downwards(brush, -200, 0, faded(JADE, 0), faded(JADE, side === 10 ? 0.5 : 0.16)),
        1,
        grain,
      );
    }
    stroke(brush, CINNABAR, 2.4, `M${waist.x - 15} ${waist.y}q15 9 30 -2`);
    for (const at of [-8, 1, 9])
      fill(brush, faded(PAPER, 0.85), `M${waist.x + at} ${waist.y + 4}l3 5l-3 1l3 7l-6 -6l3 -2l-3 -4Z`);
    haze(brush, JADE, 0.6, { x: 40, y: -110 }, 20);
    oval(brush, '#eafff6', 40, -110, 2.6, 3.6);
  };
  return { bounds: box(-62, -224, 62, 16), paint };
}

const MOONBEAM: Motif = {
  bounds: box(-60, -300, 170, 0),
  paint: (brush) => {
    const light = downwards(brush, -300, 0, faded(FOG, 0), faded(FOG, 0.07), faded(FOG, 0.06), faded(FOG, 0));
    for (const width of [50, 32, 14])
      fill(brush, light, `M${150 - width / 3} -300h${width / 1.5}L${width} 0H${-width}Z`);
  },
};

export function forest(): Mark[] {
  const chance = seeded(77);
  const elders = times(13, (index) => ({
    x: 1180 + index * 130 + chance(-30, 30),
    y: chance(492, 512) + (index > 9 ? 40 : 0),
  }))
    .filter((at) => isClear(at, 20))
    .map((at, index) => stand(elder(index), at, chance(0.75, 1) * (index % 2 ? -1 : 1)));
  const fog = times(34, (index) => {
    const at = { x: chance(1150, 2850), y: index % 4 ? chance(420, 490) : chance(740, 800) };
    return {
      ...glow(index % 2 ? FOG : MIST, 0.17, at, chance(160, 280), chance(24, 50)),
      foot: Math.min(at.y + 30, index % 4 ? 490 : 900),
    };
  });
  const beams = [1420, 1760, 1880, 2300, 2620].map((x) => overhead(stand(MOONBEAM, { x, y: 600 })));
  return [...elders, ...fog, ...beams];
}
