import type { SpeakerId } from '../../data/ids';
import type { AchievementId } from '../../data/story/achievements';
import type { EndingId } from '../../data/story/endings';
import type { SideQuestId } from '../../data/story/quests';
import type { BoonId } from '../../data/story/rebirth';
import type { TrialKind } from '../../data/story/types';
import type { Text } from '../../data/text';
import type { QuestId } from './state';

export type StoryEvent =
  /** Chapters count from 1. */
  | { type: 'chapterFinished'; chapter: number }
  | { type: 'trialBegan'; kind: TrialKind }
  | { type: 'trialEnded'; kind: TrialKind }
  /** Dawn came with only this many across, and another night has begun. */
  | { type: 'nightFellShort'; souls: number }
  | { type: 'remarked'; speaker: SpeakerId; text: Text }
  | { type: 'questGiven'; id: SideQuestId }
  /** A daily, a side quest or a hidden one. An achievement has its own event. */
  | { type: 'questFinished'; id: QuestId }
  | { type: 'achieved'; id: AchievementId }
  | { type: 'questClaimed'; id: QuestId }
  | { type: 'storyEnded'; ending: EndingId }
  /** Every entity, and the state of every feature, has been replaced. */
  | { type: 'reborn'; boon: BoonId };
