/** Things that stand by the road. */
import { blended, CINNABAR, faded, GOLD, LAMPLIGHT, PAPER } from '../../art/palette';
import { box, type Point } from '../../geometry/shapes';
import { across, downwards, fill, haze, oval, stroke, type Brush, type Motif } from '../../paint/brush';
import { seeded } from '../../paint/chance';

const BLACK = '#0d0b14';

export function paintLantern(brush: Brush, { x, y }: Point, colour: string, size = 7): void {
  haze(brush, colour, 0.55, { x, y }, size * 5.5);
  oval(
    brush,
    across(brush, x - size, x + size, colour, blended(colour, '#fff2c0', 0.8), colour),
    x,
    y,
    size,
    size * 1.12,
  );
  const ribs = [-1, 1].map((side) => `M${x} ${y - size}q${side * size} ${size} 0 ${size * 2}`).join('');
  stroke(brush, faded('#7a1c12', 0.4), 0.6, ribs);
  stroke(
    brush,
    BLACK,
    size * 0.28,
    `M${x - size / 2.4} ${y - size * 1.1}h${size / 1.2}M${x - size / 2.4} ${y + size * 1.1}h${size / 1.2}`,
  );
  stroke(brush, colour, 1, `M${x} ${y + size * 1.3}v${size}`);
}

export function lanternPole(colour: string): Motif {
  const paint = (brush: Brush): void => {
    stroke(brush, BLACK, 3, 'M0 0V-92Q2 -104 24 -100');
    stroke(brush, faded(GOLD, 0.55), 0.8, 'M1.5 -6V-90Q4 -101 22 -99v12');
    fill(brush, BLACK, 'M-7 1l3 -9h8l3 9Z');
    paintLantern(brush, { x: 22, y: -78 }, colour);
  };
  return { bounds: box(-20, -120, 64, 2), paint };
}

export function stoneLamp(colour: string): Motif {
  const body =
    'M-12 0l3 -6h5v-18h-7v-4h22v4h-7v18h5l3 6ZM-17 -40q10 -1 14 -10l3 -6l3 6q4 9 14 10q-17 4 -34 0Z';
  const paint = (brush: Brush): void => {
    haze(brush, colour, 0.55, { x: 0, y: -33 }, 38);
    fill(brush, blended(colour, '#ffffff', 0.55), 'M-7 -28v-11h14v11Z');
    fill(brush, '#1a1a2a', body);
    stroke(brush, '#1a1a2a', 1.6, 'M-7 -28v-11M0 -28v-11M7 -28v-11');
    stroke(brush, faded(colour, 0.5), 0.7, body);
  };
  return { bounds: box(-38, -72, 38, 6), paint };
}

/** 招魂幡: a paper streamer that calls the dead home. */
export const SPIRIT_BANNER: Motif = {
  bounds: box(-6, -132, 52, 2),
  paint: (brush) => {
    stroke(brush, BLACK, 2.4, 'M0 0L4 -126l22 4');
    const cloth = 'M12 -120h16c-2 22 12 34 10 54l8 24l-10 -14l0 20l-7 -19l-5 15l0 -24c0 -20 -14 -32 -12 -56Z';
    fill(brush, downwards(brush, -120, -40, faded(PAPER, 0.9), faded(PAPER, 0.45)), cloth);
    stroke(brush, CINNABAR, 1.1, 'M16 -112h8m-4 -3v12m-3 -4h8m-5 8l7 -1l-5 6l8 -1m-4 3l3 12m-5 -7h9');
  },
};

export const GRAVE: Motif = {
  bounds: box(-24, -42, 44, 6),
  paint: (brush) => {
    const stone = 'M-10 0V-28Q-10 -38 0 -38T10 -28V0Z';
    fill(brush, downwards(brush, -20, 4, '#24383f', '#16202a00'), 'M-8 4Q14 -36 44 4Z');
    fill(brush, across(brush, -10, 10, '#2b3a46', '#55686c'), stone);
    stroke(brush, BLACK, 1, stone);
    stroke(brush, faded(BLACK, 0.7), 1.1, 'M-3 -29h6m-3 -2v7m-3 3h6l-6 5h6m-3 3v7m-3 -4h6');
    fill(brush, '#18202a', 'M-14 2v-5h28v5Z');
    haze(brush, LAMPLIGHT, 0.6, { x: -14, y: -5 }, 10);
    oval(brush, '#ffe9b0', -14, -5, 1.2, 2.4);
  },
};

export function rock(seed: number, colour: string): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    for (const [x, reach] of [
      [-6, 24],
      [16, 17],
      [-22, 11],
    ]) {
      const height = reach * chance(1, 1.6);
      const shape = `M${x - reach} 2l${reach * 0.25} ${-height * 0.6}l${reach * chance(0.3, 0.6)} ${-height * 0.4}l${reach * 0.6} ${height * 0.12}l${reach * 0.3} ${height * 0.4}L${x + reach} 2`;
      fill(
        brush,
        downwards(brush, -height, 3, colour, blended(colour, BLACK, 0.6), faded(BLACK, 0.5)),
        shape,
      );
      stroke(
        brush,
        downwards(brush, -height, 0, faded(GOLD, 0.4), faded(GOLD, 0)),
        0.8,
        `${shape}M${x} ${-height * 0.9}l-4 ${height * 0.3}l3 ${height * 0.3}`,
      );
    }
  };
  return { bounds: box(-36, -42, 36, 4), paint };
}

/** A house of the city, seen from afar. */
export function house(seed: number, wall: string): Motif {
  const paint = (brush: Brush): void => {
    const chance = seeded(seed);
    const storeys = Math.floor(chance(1, 3.6));
    haze(brush, LAMPLIGHT, 0.16, { x: 0, y: -storeys * 14 }, 64, 46);
    for (let storey = 0; storey < storeys; storey++) {
      const [half, y] = [30 - storey * 6, -storey * 29];
      const eave = half + 14;
      const roof = `M${-eave} ${y - 26}q8 8 18 7H${eave - 18}q10 1 18 -7q-16 2 -24 -11H${24 - eave}q-8 13 -24 11Z`;
      fill(brush, wall, `M${-half} ${y}v-22h${half * 2}v22Z`);
      for (let x = 5 - half; x < half - 8; x += 10) {
        if (chance() < 0.75) fill(brush, faded(LAMPLIGHT, chance(0.45, 1)), `M${x} ${y - 6}v-10h7v10Z`);
      }
      fill(brush, blended(wall, BLACK, 0.55), roof);
      stroke(brush, faded(GOLD, 0.35), 0.7, roof);
    }
  };
  return { bounds: box(-64, -100, 64, 34), paint };
}
