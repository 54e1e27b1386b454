/** The colours of the sky, which follow the place and the story. */
export interface Mood {
  /** From the zenith down to the horizon. */
  sky: readonly [string, string, string, string];
  /** The moon's top and bottom, and the light around it. */
  moon: readonly [string, string];
  halo: string;
  cloud: string;
}

export const MOODS = {
  springs: {
    sky: ['#0a0a18', '#141a33', '#27405a', '#79aaa2'],
    moon: ['#fff0c4', '#ee8f4a'],
    halo: '#e8783f',
    cloud: '#2a2b47',
  },
  forest: {
    sky: ['#060d12', '#0c2026', '#1a4643', '#6fb394'],
    moon: ['#f1ffe2', '#8fd3a6'],
    halo: '#5fd6a0',
    cloud: '#16373a',
  },
  city: {
    sky: ['#0e0a1a', '#221636', '#532c47', '#c98262'],
    moon: ['#fff0c4', '#f08a45'],
    halo: '#f07a3a',
    cloud: '#3a2140',
  },
  rebirth: {
    sky: ['#09081c', '#1b1644', '#43357a', '#b195cc'],
    moon: ['#ffffff', '#cdb6f2'],
    halo: '#a98cf0',
    cloud: '#2f2760',
  },
  festival: {
    sky: ['#14060f', '#380f1e', '#7a2428', '#ec9550'],
    moon: ['#ffd59a', '#e2402c'],
    halo: '#ff5530',
    cloud: '#4a1424',
  },
  dawn: {
    sky: ['#2c4a78', '#7a8fb0', '#eab99a', '#ffe9b8'],
    moon: ['#fffdf0', '#ffd98a'],
    halo: '#fff0b8',
    cloud: '#d99a8c',
  },
  stillness: {
    sky: ['#0c1c2c', '#1d4a5c', '#5aa39c', '#dff3dc'],
    moon: ['#ffffff', '#d6f2e6'],
    halo: '#c8fff0',
    cloud: '#3f7f86',
  },
  eclipse: {
    sky: ['#050308', '#1a060e', '#4d0d16', '#b8302a'],
    moon: ['#0c070d', '#1c0a10'],
    halo: '#ff4a2a',
    cloud: '#260a12',
  },
} as const satisfies Record<string, Mood>;

export type MoodId = keyof typeof MOODS;
