import { count, type Effect } from '../effects';
import type { RouteId } from '../ids';
import type { Intent } from './enemies';
import { DICE } from './numbers';
import type { TileKind } from './routes';

/** What each moment can be narrowed to. */
interface Moments {
  setOut: object;
  roll: { face?: number };
  nudge: { by?: -1 | 1 };
  /** A roll is settled, sleeve and nudge and all, and is about to be walked. */
  move: object;
  /** Each tile that a roll carries a traveller over. A forced move passes nothing. */
  pass: { tile?: TileKind };
  land: { tile?: TileKind };
  /** A work is landed on, or set off from afar. */
  visit: object;
  fight: object;
  /** An enemy's blow is met by a guard. */
  guard: object;
  /** An enemy's blow that is neither dodged, warded nor guarded. */
  blow: { act?: Intent };
  kill: object;
  win: object;
  deliver: { route?: RouteId };
}
export type Moment = keyof Moments;

/** The numbers of a trip that a trigger can ask about. Those that are a yes or a no are 1 or 0. */
export const MEASURES = [
  /** The number on the face being played, and whether it is odd, the same as the last, or from the sleeve. */
  'pips',
  'odd',
  'repeat',
  'sleeved',
  'nudged',
  /** Rolls in this turn, and links in this roll's chain. */
  'rolls',
  'chain',
  /** Landings in a row on one kind of tile; a landing unlike the last and not on open road; kinds landed on. */
  'streak',
  'change',
  'variety',
  /** Ghosts felled and works set off on this trip, and turns of incense left. */
  'kills',
  'stops',
  'spare',
  /** The round of this fight, and how many enemies it has had. */
  'round',
  'foes',
] as const;
export type Measure = (typeof MEASURES)[number];

interface Consequence {
  effects: readonly Effect[];
  if?: { measure: Measure; least?: number; most?: number };
  /** The effects happen once for each, up to so many times. */
  per?: Measure;
  upTo?: number;
  /** For a work: it also fires on the tiles that its neighbours could stand on. */
  near?: boolean;
}

/** "When this happens, do that", for the ruler and every courier. `systems/triggers.ts` fires them. */
export type Trigger<On extends Moment = Moment> = {
  [Each in On]: { on: Each } & Consequence & Moments[Each];
}[On];

export const TRIGGERS: readonly Trigger[] = [
  { on: 'roll', effects: [count('rolls')] },
  { on: 'roll', face: DICE.faces, effects: [count('sixes')] },
  { on: 'nudge', effects: [count('nudges')] },
  { on: 'land', tile: 'chest', effects: [count('chests')] },
  { on: 'land', tile: 'trap', effects: [count('traps')] },
];
