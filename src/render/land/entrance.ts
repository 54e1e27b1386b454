/** 阳间入口: a cleft in the cliff, with the last of the daylight coming through. */
import { faded, GOLD } from '../art/palette';
import { LIVING_DOOR } from '../geometry/layout';
import { box } from '../geometry/shapes';
import { downwards, fill, haze, oval, stroke, type Motif } from '../paint/brush';
import { peak } from './ground';
import { glow, stand, type Mark } from './mark';
import { blossomTree, pine } from './motifs/trees';
import { rock, SPIRIT_BANNER } from './motifs/wayside';

const CLIFF = { top: '#12303f', foot: '#1b2c3a', line: GOLD, ink: '#040810' };
const CLEFT =
  'M-58 6C-70 -40 -52 -70 -50 -104C-44 -140 -20 -160 -2 -188C14 -156 42 -140 46 -102C52 -66 70 -40 60 6Z';

const DOOR: Motif = {
  bounds: box(-190, -270, 190, 110),
  paint: (brush) => {
    haze(brush, '#ffd08a', 0.5, { x: 0, y: -80 }, 190);
    stroke(brush, '#0b0d16', 12, CLEFT);
    fill(brush, downwards(brush, -188, 6, '#a9d4e0', '#fff3d0', '#ffd58a'), CLEFT);
    brush.save();
    brush.clip(new Path2D(CLEFT));
    oval(brush, '#f2764a', 14, -104, 15);
    fill(brush, '#a9c4ae', 'M-70 -50Q-40 -112 -12 -66Q20 -96 70 -52V10H-70Z');
    fill(brush, '#7fa884', 'M-70 -26Q-20 -60 20 -38T70 -40V10H-70Z');
    fill(brush, '#f6ecd4', 'M-36 -38v-11h20v11Z');
    fill(brush, '#3c4450', 'M-42 -48q7 -2 9 -8h14q2 6 9 8Z');
    stroke(brush, faded('#ffffff', 0.7), 1.6, 'M-21 -58q6 -8 0 -14t4 -14');
    fill(brush, '#f0d08a', 'M-40 10Q10 -12 -4 -26Q-6 -34 6 -40Q2 -32 12 -24Q34 -10 44 10Z');
    brush.restore();
    stroke(brush, faded(GOLD, 0.8), 1.4, CLEFT);
  },
};

export function entrance(): Mark[] {
  const { x, y } = LIVING_DOOR;
  const at = (dx: number, dy: number): { x: number; y: number } => ({ x: x + dx, y: y + dy });
  return [
    ...[
      [-1060, 560],
      [-760, 700],
      [-470, 600],
      [-900, 380],
      [-600, 340],
    ].map(([dx, height]) => peak({ ...at(dx, 110 - height / 5), reach: 270, height, seed: height }, CLIFF)),
    peak({ ...at(-170, -10), reach: 250, height: 520, seed: 12 }, CLIFF),
    peak({ ...at(170, -50), reach: 130, height: 230, seed: 31 }, CLIFF),
    peak({ ...at(0, 4), reach: 250, height: 400, seed: 5 }, CLIFF),
    glow('#ffd08a', 0.5, at(70, 36), 260, 60),
    stand(DOOR, LIVING_DOOR),
    stand(blossomTree(2, { bark: '#160e14', leaf: '#e8808a', light: '#fff0e0' }), at(120, -4), 0.72),
    stand(pine(5, { bark: '#0a1014', leaf: '#143c3c', light: '#8fd8b8' }), at(-140, 30), 0.9),
    stand(rock(2, '#4a5a60'), at(-74, 16), 1.2),
    stand(rock(5, '#4a5a60'), at(84, 8), -0.9),
    stand(SPIRIT_BANNER, at(230, 6)),
  ];
}
