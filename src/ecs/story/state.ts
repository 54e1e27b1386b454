import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import type { GhostId } from '../../data/ids';
import { ACHIEVEMENT_IDS } from '../../data/story/achievements';
import { CHAPTERS } from '../../data/story/chapters';
import { DAILY_IDS } from '../../data/story/dailies';
import { ENDING_IDS } from '../../data/story/endings';
import { LESSON_IDS } from '../../data/story/lessons';
import { HIDDEN_QUEST_IDS, SIDE_QUEST_IDS } from '../../data/story/quests';
import { BOON_IDS, MOST_BOONS } from '../../data/story/rebirth';
import { OCCASIONS } from '../../data/story/remarks';
import { TRIAL_KINDS } from '../../data/story/types';
import { BOWL } from '../../data/ventures/numbers';

export type SceneId = `${'opening' | 'closing'}:${number}` | 'ending';
export const sceneId = z.enum([
  ...CHAPTERS.flatMap((_, index): SceneId[] => [`opening:${index + 1}`, `closing:${index + 1}`]),
  'ending',
]);

/** Everything with a reward to claim. No two kinds share an id. */
export const questId = z.enum([...DAILY_IDS, ...ACHIEVEMENT_IDS, ...SIDE_QUEST_IDS, ...HIDDEN_QUEST_IDS]);
export type QuestId = z.infer<typeof questId>;

/** The chapter is not here: it is the tally `chapters`, plus one. */
export const storySchema = z.object({
  /** The count of hand deliveries as the chapter began. */
  chapterFrom: amount.default(0),
  /** How many of the edicts hold in this life. */
  edict: amount.default(0),
  /** The bowls that 孟婆 has poured for each floor or mission, since it was last won. */
  bowls: z.record(contentId(), amount.max(BOWL.most)).default({}),
  /** Waiting to be watched, oldest first. They hold nothing up. */
  scenes: z.array(sceneId),
  /** `from` is the count of courier deliveries as it began. */
  trial: z.object({ kind: z.enum(TRIAL_KINDS), from: amount }).nullable(),
  /** Quests whose goals have been met. They stay met, even if merit is spent afterwards. */
  finished: z.array(questId),
  claimed: z.array(questId),
  /** Side quests in hand, each with its errand's count when it was given. */
  errands: z.array(z.object({ id: z.enum(SIDE_QUEST_IDS), from: amount })),
  /** `from` holds the counts at midnight. It is negative for progress that an imported save brought with it. */
  day: z.object({
    date: z.string().nullable(),
    from: z.partialRecord(z.enum(DAILY_IDS), z.int()),
    exp: amount,
  }),
  felled: z.partialRecord(contentId<GhostId>(), amount),
  /** What the cast has noticed so far, what it has said once, and whose bribe was the first. */
  memory: z.object({
    noticed: z.partialRecord(z.enum(OCCASIONS), amount),
    said: z.array(z.string()),
    briber: contentId().nullable(),
  }),
  skippedLessons: z.array(z.enum(LESSON_IDS)),
  /** Real milliseconds of play, counted up to the command at tick `until`. */
  played: z.object({ ms: amount, until: amount }),
  /** The sum of the tallies that time can raise, as of the last look at the goals. */
  reviewed: amount,
  ending: z.enum(ENDING_IDS).nullable(),
  /** Over all lives. */
  endingsSeen: z.array(z.enum(ENDING_IDS)),
  boons: z.array(z.enum(BOON_IDS)).max(MOST_BOONS),
});
export type Story = z.infer<typeof storySchema>;

export function newStory(): Story {
  return {
    chapterFrom: 0,
    edict: 0,
    bowls: {},
    scenes: ['opening:1'],
    trial: null,
    finished: [],
    claimed: [],
    errands: [],
    day: { date: null, from: {}, exp: 0 },
    felled: {},
    memory: { noticed: {}, said: [], briber: null },
    skippedLessons: [],
    played: { ms: 0, until: 0 },
    reviewed: 0,
    ending: null,
    endingsSeen: [],
    boons: [],
  };
}
