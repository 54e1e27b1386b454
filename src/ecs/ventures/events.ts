import type { SignId } from '../../data/ventures/signs';
import type { Spot } from '../../rules/board';
import type { Mark } from '../../rules/ventures/footing';

export type VentureEvent =
  /** A landing on a tile that the rule of the board had marked. */
  | { type: 'trod'; spot: Spot; mark: Mark; sign: SignId | null }
  /** By the board, or by a warden's meter. It can be fatal. */
  | { type: 'harmed'; amount: number; by: 'ground' | 'ploy' }
  /** A turn has ended, and the board has moved on. */
  | { type: 'groundMoved' }
  /** The turn passes to the other half of a split escort. */
  | { type: 'halvesSwapped'; from: Spot; to: Spot }
  /** The share that the board now adds to the warden's health, and by how much that has changed. */
  | { type: 'grudged'; share: number; change: number }
  | { type: 'wardenTurned'; enemy: number }
  | { type: 'ployPeaked'; enemy: number; guarded: boolean }
  | { type: 'enemyMended'; enemy: number; amount: number; left: number }
  | { type: 'missionDone'; mission: string }
  | { type: 'descentEnded'; won: boolean };
