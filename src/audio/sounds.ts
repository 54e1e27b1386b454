import { note, run, type Note } from './notes';

const bent = (base: Note, bend: number): Note => ({ ...base, bend });
const held = (degree: number, length: number, at: number = 0, bend: number = 0): Note => ({
  ...note('flute', degree, 0.6, at),
  length,
  bend,
});
const thud = (gain: number, at: number = 0): Note[] => [
  note('drum', 1, gain, at),
  note('wood', -4, gain * 0.6, at),
];
const tumble = [0, 0.07, 0.16, 0.23, 0.31, 0.39].map((at, index) =>
  note('wood', 6 - ((index * 3) % 5), 0.5 - index * 0.04, at),
);

export const SOUNDS = {
  // The interface.
  tap: [note('wood', 3, 0.25)],
  page: [note('swish', 2, 0.25)],
  refused: run('wood', [-3, -5], 0.5, 0.09),
  stamp: [...thud(0.8), note('swish', -2, 0.3)],
  speak: [note('wood', 0, 0.18), note('zither', 3, 0.15)],

  // The road.
  contract: [note('swish', 0, 0.4), ...run('zither', [0, 3, 5], 0.45, 0.08, 0.05)],
  roll: tumble,
  six: [...tumble, ...run('bell', [8, 10], 0.25, 0.08, 0.4)],
  hop: [note('zither', 0, 0.5)],
  rest: [held(3, 0.25), held(0, 0.5, 0.3)],
  encounter: [note('bell', 4, 0.35), note('bell', 6, 0.25, 0.14)],
  blessing: run('zither', [2, 3, 5, 7], 0.4, 0.07),
  misfortune: [note('zither', -1, 0.5), bent(note('zither', -4, 0.6, 0.16), -2)],
  chest: [note('wood', -3, 0.6), ...run('coin', [0, 2, 1, 3, 5], 0.25, 0.05, 0.1), note('bell', 8, 0.2, 0.1)],
  trap: [note('wood', 6, 0.7), ...thud(0.8, 0.05), bent(note('zither', -5, 0.6, 0.05), -3)],
  testimony: [note('swish', 2, 0.25), ...run('zither', [4, 3, 6], 0.35, 0.11, 0.05)],
  gavel: [note('wood', -3, 0.7), note('zither', 4, 0.25, 0.12)],
  proven: [...thud(0.8), ...run('wood', [-3, -3], 0.5, 0.1, 0.1), note('bell', 10, 0.3, 0.32)],
  misjudged: [...thud(0.8), bent(note('zither', -3, 0.5, 0.2), -3)],
  soulLost: [held(7, 0.7, 0, -5)],
  soulFound: [held(5, 0.15), held(8, 0.4, 0.18)],
  delivery: [note('gong', 0, 0.9), ...run('bell', [5, 7, 8, 10], 0.2, 0.18, 0.35)],
  failure: [bent(note('gong', -3, 0.7), -1), ...run('zither', [4, 2, 1, -1, -6], 0.45, 0.22, 0.2)],

  // Pieces. One that fires plays a motif of its own.
  spilt: [...run('coin', [4, 1, -1, -4], 0.25, 0.05), bent(note('zither', 2, 0.4), -4)],
  sleeve: [...run('swish', [-1, 4], 0.5, 0.09), note('wood', 5, 0.45, 0.2)],
  built: [...run('wood', [-2, 0], 0.55, 0.08), note('drum', 0, 0.5, 0.16)],
  combination: [
    note('gong', 5, 0.5),
    ...run('zither', [0, 2, 3, 5, 7], 0.4, 0.06),
    ...run('bell', [8, 10], 0.3, 0.14, 0.3),
  ],

  // A fight.
  fight: [...run('drum', [0, 0, 2], 0.8, 0.11), bent(note('gong', 6, 0.4, 0.22), 2)],
  boss: [...run('drum', [-1, -1, -1, -1, 1], 0.8, 0.14), note('gong', -3, 0.9, 0.56)],
  hit: [note('swish', 3, 0.6), ...thud(0.75, 0.02)],
  critical: [note('swish', 5, 0.7), ...thud(1, 0.02), bent(note('gong', 9, 0.45, 0.02), 2)],
  hurt: [note('drum', -2, 0.9), note('swish', -4, 0.5), bent(note('zither', -6, 0.4), -1)],
  dodge: [note('swish', 0, 0.6), note('swish', 4, 0.3, 0.08)],
  block: [note('wood', -1, 0.8), note('coin', -6, 0.4)],
  cast: [note('swish', -2, 0.5), ...run('zither', [3, 4, 5, 6, 7, 8, 9, 10], 0.25, 0.025)],
  defeat: [...run('swish', [4, 1, -2], 0.45, 0.07), note('drum', -1, 0.6)],
  release: [...run('bell', [5, 8, 10], 0.3, 0.2), held(10, 0.7, 0.3)],
  victory: [...run('zither', [0, 2, 3, 5], 0.45, 0.09), note('bell', 5, 0.3, 0.27)],

  // A rule of the board, and a warden.
  relief: [...run('bell', [3, 5, 8], 0.3, 0.07), held(8, 0.3, 0.16)],
  omen: [note('wood', -2, 0.5), bent(note('zither', 1, 0.35, 0.05), -1)],
  scald: [...thud(0.9), note('swish', 6, 0.6), bent(note('zither', -4, 0.55, 0.03), -4)],
  pound: [...thud(0.9), note('drum', -5, 0.7, 0.06)],
  grind: [...run('wood', [-7, -8, -6, -8, -7, -9], 0.4, 0.08), note('drum', -5, 0.6, 0.5)],
  march: run('drum', [-2, -3, -2, -3], 0.35, 0.1),
  hiss: run('swish', [7, 6, 8], 0.22, 0.1),
  surge: [...run('swish', [-6, -4, -2], 0.35, 0.13), bent(note('zither', -5, 0.25), 3)],
  creak: run('wood', [4, 7, 2], 0.25, 0.04),
  swell: [bent(note('gong', -4, 0.45), 3), note('drum', -4, 0.6)],
  shrink: [bent(note('gong', 5, 0.35), -4), note('bell', 7, 0.25, 0.1)],
  rage: [bent(note('gong', -5, 0.9), 2), ...run('drum', [-3, -3, 0, -3, 2], 0.8, 0.08, 0.1)],
  peak: [...run('drum', [-2, 0, 2], 0.7, 0.09), note('swish', 4, 0.6, 0.3)],

  // The ruler and the realm.
  coins: run('coin', [2, 0, 3], 0.22, 0.055),
  spend: run('coin', [1, -2], 0.25, 0.07),
  item: [note('swish', 4, 0.25), note('zither', 7, 0.35, 0.04)],
  drink: run('wood', [-6, -4, -2], 0.4, 0.09),
  equip: [note('swish', 0, 0.4), note('coin', -5, 0.35, 0.1)],
  forge: [...run('coin', [-7, -7, -5], 0.55, 0.2), ...thud(0.4, 0.4)],
  levelUp: [
    ...run('zither', [0, 1, 2, 3, 4, 5, 6, 7, 8, 10], 0.35, 0.045),
    note('bell', 10, 0.35, 0.42),
    held(10, 0.6, 0.42),
  ],
  upgrade: [...run('wood', [-2, -2, 0], 0.6, 0.12), ...run('bell', [0, 3, 5], 0.3, 0.12, 0.36)],
  ready: [note('bell', 8, 0.18)],
  quake: run('drum', [-4, -5, -3, -5, -4, -6], 0.7, 0.09),

  // The fleet and the story.
  hire: [...run('wood', [0, 2], 0.45, 0.08), note('coin', -3, 0.3, 0.16)],
  warning: [...run('wood', [0, 0], 0.5, 0.16), bent(note('gong', 3, 0.35, 0.32), -2)],
  jamBroken: [
    note('gong', 3, 0.6),
    ...run('zither', [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 0.3, 0.04),
  ],
  achievement: [...thud(0.7), ...run('bell', [5, 7, 8], 0.3, 0.12, 0.12)],
  chapter: [...thud(0.8), note('gong', 0, 0.6, 0.05), held(3, 0.3, 0.4), held(4, 0.3, 0.75), held(5, 1, 1.1)],
  ending: [
    ...run('gong', [-2, 0, 3], 0.7, 0.9),
    ...run('bell', [0, 3, 5, 7, 8, 10], 0.3, 0.3, 0.9),
    held(10, 2, 2.7),
  ],
} satisfies Record<string, readonly Note[]>;

export type SoundId = keyof typeof SOUNDS;
