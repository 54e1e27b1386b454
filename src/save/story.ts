import { z } from 'zod';
import { amount } from '../data/content/language';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../data/story/achievements';
import { CHAPTERS, THE_WHEEL } from '../data/story/chapters';
import { DAILIES, DAILY_IDS } from '../data/story/dailies';
import { storySchema } from '../ecs/story/state';
import type { World } from '../ecs/world';
import { progress } from '../systems/needs';
import { tally } from '../systems/ruler/tallies';
import { currentChapter } from '../systems/story/chapters';
import { dailyProgress } from '../systems/story/quests';
import { SaveError } from './error';
import { resource, section } from './section';

export const story = resource('story', storySchema);

const counted = { progress: amount, target: amount };
const status = { id: z.string(), name: z.string(), completed: z.boolean(), claimed: z.boolean() };

const questsSchema = z.object({
  daily: z.array(z.object({ ...status, ...counted, rewards: z.record(z.string(), amount) })),
  main: z.object({ currentChapter: amount, currentMission: z.string(), ...counted }),
  achievements: z.array(z.object(status)),
});
type Quests = z.infer<typeof questsSchema>;

function writeMain(world: World): Quests['main'] {
  const { title, goals } = currentChapter(world) ?? THE_WHEEL;
  const steps = goals.map((goal) => progress(world, goal));
  const { have, need } = steps.find((step) => !step.met) ?? steps[0];
  return {
    currentChapter: tally(world, 'chapters') + 1,
    currentMission: title.zh,
    progress: Math.min(have, need),
    target: need,
  };
}

function writeQuests(world: World): Quests {
  const { finished, claimed } = world.story;
  return {
    daily: DAILY_IDS.map((id) => ({
      id,
      name: DAILIES[id].name.zh,
      progress: dailyProgress(world, id),
      target: DAILIES[id].target,
      completed: finished.includes(id),
      claimed: claimed.includes(id),
      rewards: Object.fromEntries(
        DAILIES[id].rewards.flatMap((each) => (each.type === 'gain' ? [[each.purse, each.amount]] : [])),
      ),
    })),
    main: writeMain(world),
    achievements: ACHIEVEMENT_IDS.filter((id) => finished.includes(id)).map((id) => ({
      id,
      name: ACHIEVEMENTS[id].name.zh,
      completed: true,
      claimed: claimed.includes(id),
    })),
  };
}

/** Counts that `story` keeps of the tallies, which no game could have pushed past them. */
function checkStory(world: World): void {
  const fault = (field: string, problem: string): never => {
    throw new SaveError('badField', { field, problem });
  };
  if (tally(world, 'chapters') > CHAPTERS.length)
    fault('ruler.tallies.chapters', `there are only ${CHAPTERS.length}`);
  if ((world.story.trial?.from ?? 0) > tally(world, 'courierDeliveries'))
    fault('story.trial.from', 'it is more than the couriers have delivered');
}

/** A summary of the quests, as a bare save has it. It is all derived from `story` and the tallies, so loading only checks it. */
export const quests = section({ schema: questsSchema, write: writeQuests, read: checkStory });
