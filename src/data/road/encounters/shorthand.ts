import { count, gain, type Effect, type Reward } from '../../effects';
import type { EventDef } from '../types';

export type Encounter = Omit<EventDef, 'kind' | 'routes'>;

/** A good deed, which the daily quests count. */
export const deed = (merit: number): Reward[] => [gain('yinde', merit), count('goodDeeds')];

/** Loot that stains. */
export const spoils = (coins: number, sin: number): Effect[] => [
  { type: 'loot', coins },
  gain('yezhang', sin),
];

export const LOSE_A_TURN: Effect = { type: 'burn', turns: 1 };
export const SAVE_A_TURN: Effect = { type: 'burn', turns: -1 };
export const FOREST_STRAY: Effect[] = [{ type: 'stray', grade: 'common' }, count('forestStrays')];
