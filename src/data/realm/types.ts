import type { Cost } from '../effects';
import type { ZoneId } from '../ids';
import type { Need } from '../needs';
import type { Text } from '../text';
import type { Modifier } from '../vocabulary';

/** A named function that a building gains at a level. One without modifiers is read by the system it names. */
export interface Milestone {
  level: number;
  name: Text;
  about: Text;
  modifiers?: readonly Modifier[];
}

export interface BuildingDef {
  about: Text;
  zone: ZoneId;
  maxLevel: number;
  /** Level L costs `coins` × `growth` ^ (L − 1). */
  coins: number;
  growth: number;
  materials: Partial<Record<number, Cost['items']>>;
  /** Beyond its zone and the hall's level. */
  needs?: readonly Need[];
  /** The 声望值 that its blueprint costs, where it takes one. */
  blueprint?: number;
  /** What it does at a level, before its milestones and its specialisation. */
  modifiers(level: number): Modifier[];
  milestones: readonly Milestone[];
}
