/** Each depth's light, and the instrument by which it is known: SVG paths about 260 units tall, standing on y = 0. */
import type { DepthId } from '../../../data/ids';

export interface DepthLook {
  /** The fire in the cavern, and the pool on its floor. */
  light: string;
  pool: string;
  /** The dark body, what glows in or on it, and engraved lines. */
  body: string;
  hot: string;
  lines: string;
  /** Hangs from the roof on a chain. */
  hangs?: boolean;
}

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${r * 2} 0a${r} ${r} 0 1 0 ${-r * 2} 0Z`;
const flames = (y: number): string =>
  `M-70 ${y}q-12 -26 8 -46q0 20 14 22q-4 -28 18 -44q-2 26 14 32q4 -22 20 -34q-2 28 14 36q10 -8 10 -24q22 24 12 36q12 -4 14 -18q16 22 4 40Z`;
const row = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const blade = (x: number, y: number, dx: number, dy: number): string =>
  `M${x + dy * 0.09} ${y - dx * 0.09}l${dx * 0.8} ${dy * 0.8}L${x + dx} ${y + dy}L${x - dy * 0.07} ${y + dx * 0.07}Z`;

export const DEPTH_LOOKS: Record<DepthId, DepthLook> = {
  rift: {
    light: '#9a5cf0',
    pool: '#5a2ca8',
    body: 'M-110 0l18 -90l26 -30l6 -90l40 -56l8 70l-22 50l20 56l-12 90ZM14 0l16 -84l-18 -60l24 -48l-6 -62l42 70l8 76l24 30l12 78Z',
    hot: 'M-10 0l12 -88l-18 -58l22 -50l2 -80l12 84l-18 48l18 60l-16 84Z',
    lines: 'M-60 -200l10 70l-20 60M60 -170l-6 60l22 60',
  },
  tongue: {
    light: '#e0506a',
    pool: '#8c1c3c',
    hangs: true,
    body: 'M-46 -260l10 -2L8 -130Q52 -96 12 -56L6 -62Q30 -96 -6 -118ZM46 -260l-10 -2L-8 -130Q-52 -96 -12 -56L-6 -62Q-30 -96 6 -118Z',
    hot: `M-13 -72h26q10 34 -2 54q-6 16 -14 22q-2 -22 -10 -40q-6 -18 0 -36Z${ring(0, -132, 5)}`,
    lines: 'M-42 -258Q0 -290 42 -258',
  },
  scissors: {
    light: '#58b8c8',
    pool: '#1f6478',
    hangs: true,
    body: `M-24 -186l12 -6l26 52L62 0Q4 -60 -8 -132ZM24 -186l-12 -6l-26 52L-62 0Q-4 -60 8 -132Z${ring(-38, -222, 36)}${ring(38, -222, 36)}`,
    hot: `${ring(-38, -222, 24)}${ring(38, -222, 24)}${ring(0, -144, 5)}`,
    lines: 'M4 -120Q18 -56 56 -8M-4 -120Q-18 -56 -56 -8',
  },
  ironTree: {
    light: '#7aa86a',
    pool: '#35562e',
    body: 'M-34 0Q-10 -20 -12 -90L-74 -140l4 -8l60 36l2 -50l-40 -46l6 -6l36 32l4 -58h8l4 80l52 -44l6 8l-56 56l2 44l66 -30l4 8l-66 44Q12 -16 36 0Z',
    hot: [
      [-70, -142, -34, -30],
      [-44, -126, -6, -48],
      [-46, -210, -22, -40],
      [2, -236, 0, -44],
      [62, -200, 30, -36],
      [36, -178, 2, -48],
      [78, -122, 42, -18],
      [48, -108, 12, -44],
    ]
      .map(([x, y, dx, dy]) => blade(x, y, dx, dy))
      .join(''),
    lines: 'M0 -10V-150',
  },
  mirror: {
    light: '#b8c8f0',
    pool: '#4a5a94',
    body: `M-80 0l14 -22h44l8 -44h28l8 44h44l14 22Z${ring(0, -150, 92)}M-20 -238L0 -272l20 34Z`,
    hot: ring(0, -150, 74),
    lines: `${ring(0, -150, 83)}M-46 -170l36 -36M-44 -144l60 -60`,
  },
  steamer: {
    light: '#e8c8a0',
    pool: '#8a6a4a',
    body: `M-92 0v-56h184v56Z${row(3, (tier) => `M-78 ${-60 - tier * 44}v-40h156v40Z`)}M-82 -192Q0 -262 82 -192Z`,
    hot: 'M-34 0v-20q34 -40 68 0v20ZM-50 -226q-24 -22 -2 -40q-6 20 12 28ZM40 -228q30 -20 8 -52q2 26 -20 40Z',
    lines: row(
      3,
      (tier) =>
        `M-78 ${-70 - tier * 44}h156M-78 ${-90 - tier * 44}h156${row(7, (x) => `M${x * 22 - 66} ${-70 - tier * 44}v-20`)}`,
    ),
  },
  pillar: {
    light: '#f08a30',
    pool: '#a8440f',
    body: 'M-66 0l12 -30h108l12 30ZM-54 -250l-12 -22h132l-12 22ZM-40 -30v-220h80v220Z',
    hot: row(4, (band) => `M-34 ${-38 - band * 53}v-34l68 -14v34Z`),
    lines: 'M-40 -200Q-96 -130 -84 0M40 -200Q96 -130 84 0',
  },
  blades: {
    light: '#9ab0c8',
    pool: '#44546c',
    body: 'M-130 0L-70 -70l22 6L0 -170l44 90l22 -8L130 0Z',
    hot: [
      [0, -160, 2, -110],
      [-22, -112, -30, -90],
      [24, -110, 32, -88],
      [-66, -66, -36, -80],
      [62, -78, 40, -76],
      [-100, -28, -40, -56],
      [102, -32, 40, -54],
      [-20, -40, -8, -70],
      [30, -20, 10, -66],
    ]
      .map(([x, y, dx, dy]) => blade(x, y, dx, dy))
      .join(''),
    lines: 'M0 -160l-8 70l14 50',
  },
  ice: {
    light: '#8fe0ff',
    pool: '#5aa8d8',
    body: 'M-110 0l-14 -110l30 -30l40 70l10 -150l38 -50l34 56l4 120l44 -86l32 22L96 0Z',
    hot: 'M-6 -262l28 50l4 200h-26ZM-94 -132l34 66l14 56h-22ZM78 -170l24 18L84 -12H58Z',
    lines: 'M-44 -220l38 20l34 -14M-6 -200V-10',
  },
  oil: {
    light: '#f0b030',
    pool: '#9a6a10',
    body: 'M-104 -170h208v14h-12Q100 -70 60 -54L76 0H60L38 -46H-38L-60 0H-76L-60 -54Q-100 -70 -92 -156h-12ZM-88 -170v-38h30v38h-8v-28h-14v28ZM88 -170v-38h-30v38h8v-28h14v28Z',
    hot: `${flames(0)}M-56 -170q56 -20 112 0Z${ring(-20, -196, 9)}${ring(18, -220, 6)}${ring(2, -250, 4)}`,
    lines: `M-92 -140H92M-88 -112H88${row(6, (x) => `M${x * 28 - 80} -118v-16h18v10h-10`)}`,
  },
  oxPit: {
    light: '#c8783c',
    pool: '#5c3418',
    body: 'M-8 0v-70h16v70ZM-26 -60l-12 -56l-22 -40Q-140 -170 -112 -262Q-110 -196 -44 -192H44Q110 -196 112 -262Q140 -170 60 -156l-22 40l-12 56q-26 14 -52 0Z',
    hot: 'M-44 -156l32 16l-4 14q-24 -4 -28 -30ZM44 -156l-32 16l4 14q24 -4 28 -30ZM-14 -84l8 4v12h-8ZM14 -84l-8 4v12h8Z',
    lines: `M0 -188v60${ring(0, -48, 16)}`,
  },
  boulder: {
    light: '#b0a088',
    pool: '#54483c',
    hangs: true,
    body: 'M-96 -60l-14 -80l40 -76l74 -24l80 34l26 80l-20 70l-90 16Z',
    hot: 'M-14 -206h30v110l-15 -14l-15 14Z',
    lines: 'M0 -270L-106 -130M0 -270L108 -126M-106 -130Q0 -84 108 -126M-70 -80l24 -30M50 -70l14 -26',
  },
  mortar: {
    light: '#d07890',
    pool: '#6c2c48',
    body: 'M-62 0l12 -24Q-96 -50 -96 -112H96Q96 -50 50 -24L62 0ZM-8 -112l-10 -22L58 -280l22 12L28 -116Z',
    hot: 'M-88 -112q88 -26 176 0q-88 16 -176 0ZM-56 -128q-18 -14 -14 -32q14 12 14 32ZM60 -128q20 -10 20 -30q-16 10 -20 30Z',
    lines: 'M-88 -86H88M-70 -52Q0 -30 70 -52M46 -254l22 12',
  },
  bloodPool: {
    light: '#c8505a',
    pool: '#38141c',
    body: 'M-100 0l16 -170l-22 -60l44 14Q0 -280 62 -216l44 -14l-22 60L100 0Z',
    hot: 'M-34 -150H34Q30 -60 52 0H-52Q-30 -60 -34 -150ZM-56 -204l38 14l-28 10ZM56 -204l-38 14l28 10Z',
    lines: 'M-48 -146Q0 -176 48 -146M-34 -152l8 22l8 -26M34 -152l-8 22l-8 -26',
  },
  wrongful: {
    light: '#a8c8b8',
    pool: '#3c5c54',
    body: `M-140 0l10 -120h260l10 120Z${row(7, (x) => `M${x * 40 - 130} -120v-16h20v16Z`)}M-56 -136v-50h112v50ZM-104 -200q24 18 44 14H60q20 4 44 -14q-44 -4 -62 -44H-42q-18 40 -62 44Z`,
    hot: `M-30 0v-56q30 -46 60 0v56Z${row(3, (x) => `M${x * 32 - 42} -146v-30h20v30Z`)}M-102 -112h18v80l-9 -12l-9 12ZM84 -112h18v80l-9 -12l-9 12Z`,
    lines: 'M-134 -90H-40M134 -90H40M-136 -50H-40M136 -50H40',
  },
  rack: {
    light: '#c85a48',
    pool: '#5c1c1c',
    body: 'M-104 0v-230h-20v-18h248v18h-20V0h-16v-230H-88V0ZM-72 -34l-10 -10L72 -206l10 10ZM72 -34l10 -10L-72 -206l-10 10Z',
    hot: `${ring(-66, -190, 9)}${ring(66, -190, 9)}${ring(-66, -50, 9)}${ring(66, -50, 9)}${ring(0, -120, 14)}`,
    lines: `${ring(0, -120, 58)}M-66 -198v-32M66 -198v-32`,
  },
  volcano: {
    light: '#ff5a1e',
    pool: '#f0560c',
    body: 'M-160 0Q-70 -70 -42 -184l22 8l20 -8l22 8l20 -8Q70 -70 160 0Z',
    hot: `${flames(-182)}M-22 -176l-14 70l-30 60l42 -52l12 -44l12 70l-6 66l22 -68l-4 -60l34 84l-22 -126Z`,
    lines: 'M-70 -84l-40 60M74 -76l34 54',
  },
  millstone: {
    light: '#8a98d0',
    pool: '#343c6c',
    body: 'M-84 0l10 -40h-46v-20h240v20h-46l10 40ZM-92 -64v-46h184v46ZM-92 -116v-50h184v50ZM92 -148h44v-90h12v102h-56ZM-22 -166l-18 -44h80l-18 44Z',
    hot: 'M-92 -116h184v6H-92ZM-112 -60h22q-4 40 -11 56q-7 -16 -11 -56ZM-34 -210q34 -16 68 0Z',
    lines: row(9, (x) => `M${x * 20 - 86} -120l12 -42M${x * 20 - 74} -68l-12 -38`),
  },
  saw: {
    light: '#e8d060',
    pool: '#7c1414',
    hangs: true,
    body: 'M-128 -60l14 -190h14l-10 190ZM128 -60l-14 -190h-14l10 190ZM-112 -176h224v12H-112Z',
    hot: `M-116 -104H116v26${row(11, () => 'l-10 22l-11 -22')}Z`,
    lines: 'M-108 -240H108M-108 -234H108M0 -270v100',
  },
};
