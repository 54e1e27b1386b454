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
  | { type: 'remarked'; speaker: SpeakerId; text: Text }
  | { type: 'questGiven'; id: SideQuestId }
  /** A daily, a side quest or a hidden one. An achievement has its own event. */
  | { type: 'questFinished'; id: QuestId }
  | { type: 'achieved'; id: AchievementId }
  | { type: 'questClaimed'; id: QuestId }
  | { type: 'storyEnded'; ending: EndingId }
  /** The ruler, the build and the story have begun again. */
  | { type: 'reborn'; boon: BoonId };
