import { MIST } from '../art/palette';
import { centre, type Box } from '../geometry/shapes';
import { glow, overhead, stand, type Mark } from '../land/mark';
import { cloud } from '../land/motifs/cloud';
import { times } from '../maths';
import { seeded } from '../paint/chance';

const CLOUD = cloud('#8fb0b4', '#3f5566', '#d8eee8');

/** The mist that lies on a site until its zone is opened. */
export function shroud(area: Box): Mark[] {
  const chance = seeded(area.left);
  const { x } = centre(area);
  const foot = area.bottom - 66;
  const reach = Math.max(130, (area.right - area.left) / 2);
  const banks = times(7, () =>
    glow(
      MIST,
      0.26,
      { x: x + chance(-0.7, 0.7) * reach, y: foot - chance(0, 70) },
      reach * chance(0.8, 1.3),
      chance(30, 52),
    ),
  );
  const curls = [
    stand(CLOUD, { x: x + reach * 0.3, y: foot - 42 }, -0.7),
    stand(CLOUD, { x: x - reach * 0.25, y: foot - 2 }, 0.9),
  ];
  return [...banks, ...curls].map(overhead);
}
