import { TAU, times } from '../../maths';
import { oval, segment, spread, star, stroke } from '../geometry';
import { clip, flat, glow, hide, line, paired, place, wash, type Drawing } from '../marks';
import { cloud, lotus } from '../motifs';
import { AZURE, blended, BONE, darker, FROST, GOLD, INDIGO, JADE, PLUM, ROSE, WINE } from '../palette';
import { brazier, BRONZE, site, wisp } from './fittings';
import { terrace } from './masonry';
import type { Rotor } from './rotor';
import { house } from './timber';

const DAIS = 14;
const STAND = 24;

function radiusOf(stage: number): number {
  return 26 + stage * 7;
}

function glass(radius: number): Drawing {
  const face = oval(0, 0, radius * 0.78);
  return [
    glow(0, 0, radius * 2.6, FROST, 0.5),
    hide(star(0, 0, radius * 1.12, radius, 16), GOLD),
    hide(oval(0, 0, radius), darker(BRONZE, 0.3)),
    wash(face, INDIGO, blended(JADE, FROST, 0.6)),
    clip(
      face,
      place(
        { scale: radius / 40 },
        flat(oval(13, -14, 6), BONE, 0.9),
        flat('M-34 18Q-20 -8 -10 10Q0 -2 10 14Q22 0 34 18L34 34L-34 34Z', INDIGO, 0.45),
        wisp(-5, -4, 13, FROST),
        line('M-34 4L4 -34M-32 12L12 -32', BONE, 2.4, 0.25),
      ),
    ),
    line(face, GOLD, 1.6),
  ];
}

/** 因果镜: a bronze mirror on a stand of clouds, which comes to have a shrine of its own. */
export function karmaMirror(stage: number): Drawing {
  if (stage === 0)
    return site(
      56,
      place(
        { y: -17, turn: 0.3 },
        hide(oval(0, 0, 17), BRONZE, 'cloud'),
        line('M-3 -17L2 -5L-4 3L3 17', GOLD, 1),
      ),
    );
  const radius = radiusOf(stage);
  const y = -STAND - radius;
  const rays = spread(-1.2, 1.2, 9).map((turn) =>
    place({ y, turn }, wash(`M0 0L-9 ${-radius * 2.6}L9 ${-radius * 2.6}Z`, FROST, FROST, 0, 0.5)),
  );
  return [
    stage > 1 && place({ y: -DAIS }, rays),
    terrace(
      radius + 40,
      DAIS,
      stage > 2 &&
        house({
          storeys: stage > 3 ? [radius + 16, 36] : [radius + 16],
          wall: STAND + radius * 2.2,
          open: true,
          tile: blended(INDIGO, PLUM, 0.4),
          light: AZURE,
        }),
      paired(
        hide(
          stroke(
            `${radius * 0.7} 0 ${radius * 0.4} -14 ${radius * 0.95} ${y * 0.6} ${radius * 1.2} ${y}`,
            10,
            8,
            7,
            2,
          ),
          WINE,
        ),
      ),
      place({ y }, glass(radius)),
      paired(cloud(-radius * 0.5, -12, radius * 1.1, blended(PLUM, FROST, 0.4))),
      lotus(0, -2, 36, ROSE),
    ),
    stage > 1 && paired(brazier(radius + 50, 26, AZURE)),
  ];
}

/** The eight trigrams, which circle the glass. */
export function trigrams(stage: number): Rotor | undefined {
  if (stage === 0) return undefined;
  const radius = radiusOf(stage);
  const bar = (trigram: number, row: number): string => {
    const y = -33.4 - row * 2.2;
    return (trigram >> row) & 1 ? segment(-5, y, 5, y) : segment(-5, y, -1.4, y) + segment(1.4, y, 5, y);
  };
  const drawing = times(8, (trigram) =>
    place(
      { turn: (trigram * TAU) / 8, scale: radius / 40 },
      line(times(3, (row) => bar(trigram, row)).join(''), GOLD, 1.1),
    ),
  );
  return { pivot: { x: 0, y: -DAIS - STAND - radius }, drawing };
}
