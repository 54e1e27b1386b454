import type { Effect } from '../effects';
import type { BuildingId, GhostId, SpeakerId } from '../ids';
import type { Need } from '../needs';
import type { Text } from '../text';
import type { TallyId } from '../vocabulary';
import type { Place } from './places';

/** One speech. `{name}` in its text is the ruler's name. */
export interface Line {
  speaker: SpeakerId;
  text: Text;
  /** Said only to a ruler of whom this is true, which is how the cast remembers. */
  when?: Need;
}

export type Scene = readonly Line[];

export interface Lesson {
  /** Counted from 1, among `TUTORIAL_STEPS`. What is taught after the tutorial has none. */
  step?: number;
  line: Line;
  /** The moment of a run at which it is taught. Most are taught between runs. */
  phase: 'contract' | 'roll' | 'land' | 'fork' | 'fight' | 'judge' | 'receipt';
  /** What must be in front of the player as well. */
  occasion?: 'ground' | 'might' | 'meter' | 'haul' | 'bowl' | 'lanes';
  /** It waits until these hold. */
  after: readonly Need[];
  /** It is learnt once any of these holds, whether or not it was ever shown. */
  until: readonly Need[];
  place: Place;
  /** The `data-guide` of the control that it is about, where its place does not say. */
  points?: string;
  /** The page skips it once it has been passed by this many times. */
  showings?: number;
  /** What is said instead while the building that it asks for cannot be paid for. */
  saving?: { building: BuildingId; text: Text };
}

export const TRIAL_KINDS = ['flood', 'ghostNight'] as const;
export type TrialKind = (typeof TRIAL_KINDS)[number];

export interface Chapter {
  title: Text;
  /** What to do, in one line. */
  task: Text;
  goals: readonly Need[];
  /** Hand runs to finish during it, floors included, before its own is posted. A later life is spared them. */
  runs?: number;
  /** On top of what every chapter gives. */
  rewards: readonly Effect[];
  /** What befalls the whole realm for as long as the chapter lasts. */
  trial?: TrialKind;
}

export interface Script {
  opening: Scene;
  closing: Scene;
}

/** A task that counts from the moment it is given: a rise in a tally, or ghosts of one kind beaten. */
export type Errand = { tally: TallyId; times: number } | { ghost: GhostId; times: number };

export interface SideQuest {
  name: Text;
  giver: SpeakerId;
  request: Text;
  thanks: Text;
  errand: Errand;
  rewards: readonly Effect[];
  /** It can only arise once these hold. */
  needs: readonly Need[];
}

export interface HiddenQuest {
  name: Text;
  giver: SpeakerId;
  request: Text;
  thanks: Text;
  /** The level of 因果镜 that reveals it. */
  mirror: number;
  goals: readonly Need[];
  rewards: readonly Effect[];
}

export interface Achievement {
  name: Text;
  goals: readonly Need[];
  rewards: readonly Effect[];
  /** What it opens or changes, beyond its rewards. */
  boon?: Text;
  /** Once this holds it can no longer be earned. */
  forfeit?: Need;
}

export const tally = (id: TallyId, at: number): Need => ({ type: 'tally', tally: id, at });
export const building = (id: BuildingId, at = 1): Need => ({ type: 'building', building: id, at });

/** The rift is the first depth, so floor n is depth n + 1. */
export const floorBeaten = (floor: number): Need => tally('depthsCleared', floor + 1);
