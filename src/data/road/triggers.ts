import { count, type Effect } from '../effects';
import type { RouteId } from '../ids';
import type { Intent } from './enemies';
import { DICE } from './numbers';
import type { TileKind } from './routes';

/** What each moment can be narrowed to. */
interface Moments {
  roll: { face?: number };
  nudge: { by?: -1 | 1 };
  /** Each tile that a roll carries a traveller over. A forced move passes nothing. */
  pass: { tile?: TileKind };
  land: { tile?: TileKind };
  /** An enemy's blow that is neither dodged, warded nor guarded. */
  blow: { act?: Intent };
  deliver: { route?: RouteId };
}
export type Moment = keyof Moments;

/** "When this happens, do that", for the ruler and every courier. `systems/triggers.ts` fires them. */
export type Trigger<On extends Moment = Moment> = {
  [Each in On]: { on: Each; effects: readonly Effect[] } & Moments[Each];
}[On];

export const TRIGGERS: readonly Trigger[] = [
  { on: 'roll', effects: [count('rolls')] },
  { on: 'roll', face: DICE.faces, effects: [count('sixes')] },
  { on: 'nudge', effects: [count('nudges')] },
  { on: 'land', tile: 'chest', effects: [count('chests')] },
  { on: 'land', tile: 'trap', effects: [count('traps')] },
];
