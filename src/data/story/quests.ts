import { MIRROR_QUESTS } from './quests/hidden';
import { REALM_QUESTS } from './quests/realm';
import { ROAD_QUESTS } from './quests/road';
import type { HiddenQuest, SideQuest } from './types';

const ALL_SIDE_QUESTS = { ...ROAD_QUESTS, ...REALM_QUESTS };
export type SideQuestId = keyof typeof ALL_SIDE_QUESTS;
export const SIDE_QUESTS: Record<SideQuestId, SideQuest> = ALL_SIDE_QUESTS;
export const SIDE_QUEST_IDS = Object.keys(SIDE_QUESTS) as SideQuestId[];

export type HiddenQuestId = keyof typeof MIRROR_QUESTS;
export const HIDDEN_QUESTS: Record<HiddenQuestId, HiddenQuest> = MIRROR_QUESTS;
export const HIDDEN_QUEST_IDS = Object.keys(HIDDEN_QUESTS) as HiddenQuestId[];

/** After each hand delivery from the `firstRun`th, someone asks a favour at this `chance`, if fewer than `open` are in hand. */
export const FAVOURS = { firstRun: 3, chance: 0.6, open: 6 };
