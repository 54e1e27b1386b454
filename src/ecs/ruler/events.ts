import type { Purse } from '../../data/effects';
import type { GearId, GearSlot, Grade, ItemId, SealColour, SkillId } from '../../data/ids';
import type { Source } from '../../data/ledger';
import type { TitleId } from '../../data/ruler/titles';

export type RulerEvent =
  /** `amount` is the change that really happened, and is negative for a loss. */
  | { type: 'gained'; purse: Purse; amount: number; source: Source }
  | { type: 'itemGained'; item: ItemId; count: number; held: boolean }
  | { type: 'itemUsed'; item: ItemId }
  | { type: 'strayGained'; grade: Grade }
  | { type: 'rareDrop' }
  | { type: 'levelled'; level: number }
  | { type: 'titleEarned'; title: TitleId }
  | { type: 'skillLearnt'; skill: SkillId }
  | { type: 'skillCast'; skill: SkillId }
  | { type: 'sealTaken'; colour: SealColour }
  | { type: 'gearChanged'; slot: GearSlot; gear: GearId | null }
  | { type: 'dayBegan'; date: string };
