import type { Instrument } from './notes';

export interface Mood {
  readonly beatsPerMinute: number;
  /** The degree that the tune comes home to: 0 (宫) is bright, 3 (徵) open, 1 (商) and 4 (羽) dark, 2 (角) uneasy. */
  readonly tonic: number;
  readonly lead: Instrument;
  /** Takes over the tune for its third line. */
  readonly answer: Instrument;
  /** One bar of the zither's left hand in half beats, as degrees above the bass; null is a rest. */
  readonly strum: readonly (number | null)[];
  /** One bar in half beats: `D` a loud drum, `d` a soft one, `w` the wooden fish. */
  readonly drums: string;
  /** Rings at the start of each tune. */
  readonly opens: Instrument;
  /** Bars without the tune before it comes round again. */
  readonly restBars: number;
  /** Chooses the place's own theme. */
  readonly theme: number;
}

const _ = null;

// prettier-ignore
export const MOODS = {
  title:         { beatsPerMinute: 54,  tonic: -1, lead: 'flute',  answer: 'zither', strum: [0, _, 3, 5, _, _, _, _], drums: '',         opens: 'bell', restBars: 2, theme: 11 },
  city:          { beatsPerMinute: 66,  tonic: 0,  lead: 'zither', answer: 'flute',  strum: [0, _, 3, _, 5, _, 3, _], drums: '',         opens: 'bell', restBars: 3, theme: 23 },
  yellowSprings: { beatsPerMinute: 76,  tonic: -1, lead: 'flute',  answer: 'zither', strum: [0, _, 3, 5, _, 3, 5, _], drums: '..w...w.', opens: 'bell', restBars: 2, theme: 37 },
  lostForest:    { beatsPerMinute: 58,  tonic: 2,  lead: 'flute',  answer: 'bell',   strum: [0, _, _, 4, _, _, 6, _], drums: '.....ww.', opens: 'bell', restBars: 3, theme: 41 },
  rebirthRoad:   { beatsPerMinute: 70,  tonic: 3,  lead: 'bell',   answer: 'flute',  strum: [0, 3, 5, 6, 8, 6, 5, 3], drums: '',         opens: 'bell', restBars: 2, theme: 53 },
  descent:       { beatsPerMinute: 52,  tonic: -4, lead: 'zither', answer: 'flute',  strum: [0, _, _, _, _, 1, 0, _], drums: 'Dd......', opens: 'gong', restBars: 2, theme: 67 },
  judgement:     { beatsPerMinute: 60,  tonic: 1,  lead: 'bell',   answer: 'zither', strum: [0, _, _, _, 3, _, _, _], drums: 'w.w.w.w.', opens: 'gong', restBars: 2, theme: 71 },
  fight:         { beatsPerMinute: 124, tonic: -1, lead: 'zither', answer: 'flute',  strum: [0, 0, 3, 0, 0, 4, 3, 0], drums: 'D.wdD.w.', opens: 'gong', restBars: 1, theme: 83 },
  boss:          { beatsPerMinute: 140, tonic: 1,  lead: 'flute',  answer: 'zither', strum: [0, 0, 1, 0, 0, 3, 1, 0], drums: 'DdwDdwDw', opens: 'gong', restBars: 0, theme: 97 },
  festival:      { beatsPerMinute: 104, tonic: 3,  lead: 'flute',  answer: 'bell',   strum: [0, 3, 5, 3, 0, 3, 6, 5], drums: 'D.w.ddw.', opens: 'gong', restBars: 1, theme: 101 },
} satisfies Record<string, Mood>;

export type MoodId = keyof typeof MOODS;
