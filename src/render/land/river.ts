/** 忘川, from the lake on the horizon to the fall at the brink. */
import { faded, GOLD, JADE, LAMPLIGHT, MIST } from '../art/palette';
import { BRINK, FERRY, riverAt } from '../geometry/layout';
import { around, box, type Point } from '../geometry/shapes';
import { mix, ramp, times } from '../maths';
import { downwards, fill, stroke, through, type Motif } from '../paint/brush';
import { seeded } from '../paint/chance';
import { flat, glow, stamp, stand, type Mark } from './mark';
import { lotus, reeds } from './motifs/plants';
import { lanternPole } from './motifs/wayside';

const SOURCE = -10;
const FALL = 520;

/** A point on the water, `share` of the way from the near bank to the far one. */
export function afloat(share: number, y: number): Point {
  const { left, right } = riverAt(y);
  return { x: mix(left, right, share), y };
}

function water(): Mark {
  const ys = times((BRINK - SOURCE) / 2 + 4, (index) => SOURCE + index * 2);
  const [near, far] = [0, 1].map((share) => ys.map((y) => afloat(share, y)));
  const shape = through([...near, ...far.toReversed()]);
  return flat(around([...near, ...far], 14), (brush) => {
    const shore = downwards(brush, SOURCE, 120, '#0b101800', '#0b101830', '#0b1018');
    for (const bank of [near, far]) stroke(brush, shore, 18, through(bank));
    fill(
      brush,
      downwards(
        brush,
        SOURCE,
        BRINK,
        '#3f7a7c',
        '#17505c',
        '#124656',
        '#0f3a4c',
        '#0c3042',
        '#0c3042',
        '#175e6a',
      ),
      shape,
    );
    for (const bank of [near, far]) stroke(brush, faded(JADE, 0.45), 1.4, through(bank));
  });
}

/** One swell of the fish-scale pattern in which painters draw water. */
const SWELL: Motif = {
  bounds: box(-36, -17, 36, 5),
  paint: (brush) => {
    const crest = (lift: number): string =>
      `M${-34 + lift * 1.4} 3Q-14 ${lift * 0.2} 0 ${-15 + lift}Q14 ${lift * 0.2} ${34 - lift * 1.4} 3`;
    fill(brush, downwards(brush, -15, 4, faded(JADE, 0.2), faded(JADE, 0)), crest(0));
    [0, 5, 10, 14].forEach((lift) => stroke(brush, faded('#aef0de', 0.42 - lift * 0.022), 0.8, crest(lift)));
  },
};

function swells(): Mark[] {
  const chance = seeded(31);
  const marks: Mark[] = [];
  for (let y = 24, row = 0; y < BRINK; row++) {
    const size = 0.36 + 0.85 * ramp(0, 700, y);
    const { left, right } = riverAt(y);
    for (let x = left + (row % 2 ? 44 : 76) * size; x < right - 40 * size; x += 64 * size) {
      if (chance() < 0.8) marks.push({ ...stamp(SWELL, { x: x + chance(-4, 4), y }, size), foot: -1e6 });
    }
    y += 19 * size;
  }
  return marks;
}

function waterfall(): Mark {
  const { left, right } = riverAt(BRINK);
  return flat(box(left - 2, BRINK, right + 2, BRINK + FALL), (brush) => {
    const chance = seeded(4);
    const sheet = `M${left} ${BRINK}H${right}v${FALL}H${left}Z`;
    const threads = times(
      90,
      () => `M${chance(left, right)} ${BRINK + chance(2, 90)}v${chance(80, FALL - 100)}`,
    );
    fill(brush, downwards(brush, BRINK, BRINK + FALL, '#175e6a', '#175e6a66', '#175e6a00'), sheet);
    stroke(
      brush,
      downwards(brush, BRINK, BRINK + FALL, faded(MIST, 0.6), faded(MIST, 0)),
      1.6,
      threads.join(''),
    );
  });
}

const JETTY: Motif = {
  bounds: box(-64, -12, 64, 34),
  paint: (brush) => {
    stroke(brush, '#0d0b14', 5, 'M-10 4v22M22 4v24M52 4v26');
    fill(brush, '#4d3a2c', 'M-60 -10H54l8 20H-60Z');
    stroke(brush, '#1c1418', 1, times(11, (plank) => `M${plank * 11 - 56} -10l${plank * 0.7} 20`).join(''));
    stroke(brush, faded(GOLD, 0.6), 1, 'M-60 10H62l-8 -20');
  },
};

function banks(): Mark[] {
  const chance = seeded(33);
  const clumps = [1, 2, 3].map(reeds);
  const bloom = lotus('#f08aa0');
  const clear = (y: number): boolean => Math.abs(y - 190) > 80 && Math.abs(y - 630) > 70;
  return times(70, () => chance(50, BRINK))
    .filter(clear)
    .map((y, index) => {
      const size = 0.45 + ramp(0, 700, y) * 0.7;
      if (index % 5 === 0)
        return stamp(bloom, afloat(index % 2 ? chance(0.06, 0.2) : chance(0.8, 0.94), y), size * 0.8);
      return stamp(clumps[index % 3], afloat(index % 2, y), size);
    });
}

export function river(): Mark[] {
  const pole = lanternPole(LAMPLIGHT);
  return [
    water(),
    waterfall(),
    glow(MIST, 0.5, { x: 3020, y: -8 }, 700, 22),
    glow('#ffd9a0', 0.3, { x: 3080, y: 14 }, 300, 26),
    glow(JADE, 0.25, { x: 3210, y: 260 }, 190, 110),
    ...swells(),
    ...banks(),
    { ...stand(JETTY, FERRY.near), foot: -1e6 },
    { ...stand(JETTY, FERRY.far, -1), foot: -1e6 },
    stand(pole, { x: FERRY.near.x + 20, y: FERRY.near.y - 10 }),
    stand(pole, { x: FERRY.far.x - 20, y: FERRY.far.y - 10 }, -1),
  ];
}
