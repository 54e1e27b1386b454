import { z } from 'zod';
import { amount } from '../../data/content/language';
import { LESSON_IDS } from '../../data/story/lessons';
import { SIDE_QUEST_IDS } from '../../data/story/quests';
import { BOON_IDS } from '../../data/story/rebirth';
import { STARTING_DIE_IDS } from '../../data/ventures/descent';
import { questId, sceneId } from '../../ecs/story/state';
import { claim, unclaimed } from '../../systems/story/claims';
import { dropErrand } from '../../systems/story/errands';
import { currentLesson, lessonsLeft } from '../../systems/story/lessons';
import { QUESTS, questsInHand } from '../../systems/story/quests';
import { beReborn } from '../../systems/story/rebirth';
import { command } from '../command';
import { refusal } from '../refusal';

const claimQuest = command(
  'claimQuest',
  { quest: questId },
  {
    refuse(world, { quest }) {
      const blanks = { quest: QUESTS[quest].name };
      if (world.story.claimed.includes(quest)) return refusal('alreadyClaimed', blanks);
      if (world.story.finished.includes(quest)) return undefined;
      return questsInHand(world).includes(quest) ? refusal('unfinished', blanks) : refusal('noSuchQuest');
    },
    run: (world, { quest }) => claim(world, quest),
    offers: (world) => unclaimed(world).map((quest) => ({ quest })),
  },
);

const claimRewards = command(
  'claimRewards',
  {},
  {
    refuse: (world) => (unclaimed(world).length === 0 ? refusal('nothingToClaim') : undefined),
    run: (world) => unclaimed(world).forEach((quest) => claim(world, quest)),
    offers: () => [{}],
  },
);

/** Frees a place for another favour. The one declined may be asked again. */
const declineQuest = command(
  'declineQuest',
  { quest: z.enum(SIDE_QUEST_IDS) },
  {
    refuse(world, { quest }) {
      const isOpen = questsInHand(world).includes(quest) && !world.story.finished.includes(quest);
      return isOpen ? undefined : refusal('noSuchQuest');
    },
    run: (world, { quest }) => dropErrand(world, quest),
    offers: (world) => world.story.errands.map(({ id }) => ({ quest: id })),
  },
);

/** Watched or skipped alike: a scene pays nothing and holds nothing up. */
const closeScene = command(
  'closeScene',
  { scene: sceneId },
  {
    refuse: (world, { scene }) => (world.story.scenes.includes(scene) ? undefined : refusal('noSuchScene')),
    run: ({ story }, { scene }) => void (story.scenes = story.scenes.filter((each) => each !== scene)),
    offers: (world) => world.story.scenes.slice(0, 1).map((scene) => ({ scene })),
  },
);

const skipLesson = command(
  'skipLesson',
  { lesson: z.enum(LESSON_IDS) },
  {
    refuse: (world, { lesson }) =>
      lessonsLeft(world).includes(lesson) ? undefined : refusal('noSuchLesson'),
    run: ({ story }, { lesson }) => void story.skippedLessons.push(lesson),
    offers: (world) => [currentLesson(world)].flatMap((lesson) => (lesson ? [{ lesson }] : [])),
  },
);

const skipTutorial = command(
  'skipTutorial',
  {},
  {
    refuse: (world) => (lessonsLeft(world).length > 0 ? undefined : refusal('noSuchLesson')),
    run: ({ story }) => void (story.skippedLessons = [...LESSON_IDS]),
    offers: () => [{}],
  },
);

const rebirth = command(
  'rebirth',
  {
    boon: z.enum(BOON_IDS),
    die: z.enum(['own', ...STARTING_DIE_IDS]).default('own'),
    edict: amount.default(0),
  },
  {
    refuse(world, { edict }) {
      const most = world.content.edicts.length;
      if (!world.story.ending) return refusal('notEnded');
      return edict > most ? refusal('noSuchEdict', { most }) : undefined;
    },
    run: (world, { boon, die, edict }) => beReborn(world, boon, die, edict),
    offers: () => BOON_IDS.map((boon) => ({ boon })),
  },
);

export const STORY_COMMANDS = [
  claimQuest,
  claimRewards,
  declineQuest,
  closeScene,
  skipLesson,
  skipTutorial,
  rebirth,
];
