import type { BuildingId, ItemId, SkillId } from './ids';
import { t, type Text } from './text';
import type { TallyId } from './vocabulary';

export const STANDINGS = {
  level: t('等级', 'Level'),
  transportLevel: t('运输等级', 'Transport level'),
  transports: t('完成运输', 'Transports made'),
  prestige: t('威望', 'Prestige'),
  karma: t('因果值', 'Karma'),
  yinde: t('阴德', 'Merit'),
  yezhang: t('业障', 'Sin'),
} satisfies Record<string, Text>;
export type Standing = keyof typeof STANDINGS;

/**
 * A condition that is read from the state, never from the moment it came true. Unlocks, zones, skills, quests
 * and achievements are all lists of these, so one checklist can show any of them.
 */
export type Need =
  | { type: Standing; at: number }
  | { type: 'tally'; tally: TallyId; at: number }
  | { type: 'building'; building: BuildingId; at: number }
  /** How many of these buildings stand. */
  | { type: 'built'; among: readonly BuildingId[]; at: number; label: Text }
  /** A skill known, at this proficiency or more. */
  | { type: 'skill'; skill: SkillId; at: number }
  | { type: 'item'; item: ItemId; at: number }
  | { type: 'flag'; flag: string; label: Text };
