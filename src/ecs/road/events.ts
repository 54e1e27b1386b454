import type { DepthId, DieId, EnemyId, LaneId, RouteId, SkillId, TraitId } from '../../data/ids';
import type { Intent } from '../../data/road/enemies';
import type { TileKind } from '../../data/road/routes';
import type { Finding, Verdict } from '../../data/road/souls';
import type { Spot } from '../../rules/board';
import type { Passenger, Receipt } from './state';

export type SoulLoss = 'fled' | 'snatched' | 'trapped' | 'cursed';
export type Striker = 'ruler' | 'soul' | 'reflection' | 'talisman';
export type BlowResult = 'hit' | 'blocked' | 'dodged' | 'guarded' | 'warded' | 'none';

export interface EnemySighting {
  id: number;
  kind: EnemyId;
  level: number;
  maxHealth: number;
}

export type RoadEvent =
  | { type: 'runBegan'; route: RouteId; depth: DepthId | null }
  | { type: 'rolled'; face: number; pips: number; die: DieId | null; again: boolean }
  | { type: 'rested' }
  | { type: 'wayTaken'; way: RouteId | LaneId }
  /** Every tile stepped on, in order. */
  | { type: 'walked'; path: Spot[]; forced: boolean }
  | { type: 'landed'; spot: Spot; kind: TileKind }
  | { type: 'incenseBurnt'; turns: number }
  | { type: 'looted'; coins: number }
  | { type: 'eventMet'; event: string }
  /** `won` tells how its gamble went, if it had one, and `spared` whether a skill let it pass. */
  | { type: 'eventEnded'; event: string; option: number | null; won: boolean | null; spared: boolean }
  | { type: 'gambled'; won: boolean }
  | { type: 'tileBroke'; spot: Spot }
  | { type: 'tileMended'; spot: Spot }
  | { type: 'soulJoined'; soul: Passenger; trait: TraitId }
  | { type: 'soulLost'; soul: Passenger; cause: SoulLoss }
  | { type: 'fightBegan'; enemies: EnemySighting[]; boss: boolean }
  | {
      type: 'struck';
      enemy: number;
      by: Striker;
      skill: SkillId | null;
      damage: number;
      left: number;
      quality: 'graze' | 'hit' | 'critical';
    }
  | { type: 'guarded' }
  | { type: 'enemyActed'; enemy: number; intent: Intent; result: BlowResult; damage: number }
  | { type: 'enemyInterrupted'; enemy: number }
  | { type: 'enemySummoned'; enemy: EnemySighting }
  | { type: 'enemyFell'; enemy: number; kind: EnemyId; released: boolean }
  | { type: 'rose' }
  | { type: 'fightEnded'; result: 'won' | 'slipped' | 'lost' }
  | { type: 'witnessHeard'; life: string }
  | { type: 'thanked'; life: string }
  | { type: 'recaptured'; life: string }
  | { type: 'questioned'; life: string; question: number }
  | { type: 'judged'; soul: Passenger; verdict: Verdict; correct: boolean; finding: Finding; proven: boolean }
  | { type: 'runEnded'; route: RouteId; depth: DepthId | null; outcome: Receipt['outcome']; coins: number }
  | { type: 'runClosed' };
