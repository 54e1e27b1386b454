import { z } from 'zod';
import { amount } from '../data/content/language';
import type { Need } from '../data/needs';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../data/story/achievements';
import { CHAPTERS } from '../data/story/chapters';
import { DAILIES, DAILY_IDS } from '../data/story/dailies';
import { LESSON_IDS } from '../data/story/lessons';
import type { Text } from '../data/text';
import type { TallyId } from '../data/vocabulary';
import type { World } from '../ecs/world';
import { earnTitle } from '../systems/ruler/levels';
import { raiseTally, tally } from '../systems/ruler/tallies';
import { dailyCount } from '../systems/story/quests';
import { checked } from './checked';

const entry = z
  .object({
    id: z.string(),
    name: z.string(),
    progress: amount,
    completed: z.boolean(),
    claimed: z.boolean(),
  })
  .partial();
type Entry = z.infer<typeof entry>;

const main = z.object({ currentChapter: amount, currentMission: z.string(), progress: amount }).partial();
const bareSchema = z.object({
  daily: z.array(entry).default([]),
  main: main.default({}),
  achievements: z.array(entry).default([]),
});

/** The counts that open routes and floors. Others, such as couriers hired, would promise things that the save does not hold. */
const CREDITED: readonly TallyId[] = [
  'yellowSpringsRuns',
  'lostForestRuns',
  'rebirthRoadRuns',
  'depthsCleared',
  'kills',
];

function credit(world: World, goal: Need, count: number): void {
  if (goal.type === 'transports') raiseTally(world, 'deliveries', Math.min(count, goal.at));
  if (goal.type === 'tally' && CREDITED.includes(goal.tally))
    raiseTally(world, goal.tally, Math.min(count, goal.at));
}

const isCalled = ({ zh, en }: Text, name?: string): boolean => name === zh || name === en;

/** Some bare saves number their mission wrongly, so the name decides and the number is only a fallback. */
function adoptChapter(
  world: World,
  { currentChapter = 1, currentMission, progress = 0 }: z.infer<typeof main>,
): void {
  const named = CHAPTERS.findIndex(({ title }) => isCalled(title, currentMission));
  const done = named >= 0 ? named : Math.max(0, Math.min(CHAPTERS.length, currentChapter - 1));
  raiseTally(world, 'chapters', done);
  for (const goal of CHAPTERS.slice(0, done).flatMap(({ goals }) => goals)) credit(world, goal, Infinity);
  for (const goal of CHAPTERS[done]?.goals.slice(0, 1) ?? []) credit(world, goal, progress);
  raiseTally(world, 'deliveries', tally(world, 'yellowSpringsRuns'));
  if (done === 0) return;
  world.story.scenes = [];
  world.story.skippedLessons = [...LESSON_IDS];
}

function adoptAchievements(world: World, entries: readonly Entry[]): void {
  for (const id of ACHIEVEMENT_IDS) {
    const { name, goals, rewards } = ACHIEVEMENTS[id];
    const held = entries.find((each) => each.id === id || isCalled(name, each.name));
    if (!held?.completed && !held?.claimed) continue;
    world.story.finished.push(id);
    for (const goal of goals) credit(world, goal, Infinity);
    if (!held.claimed) continue;
    world.story.claimed.push(id);
    // The bare shape has nowhere to keep a title.
    for (const reward of rewards) if (reward.type === 'title') earnTitle(world, reward.title);
  }
}

function adoptDailies(world: World, entries: readonly Entry[]): void {
  const { day, finished, claimed } = world.story;
  for (const id of DAILY_IDS) {
    const { name, target } = DAILIES[id];
    const held = entries.find((each) => each.id === id || isCalled(name, each.name));
    day.from[id] = dailyCount(world, id) - (held?.completed ? target : Math.min(target, held?.progress ?? 0));
    if (!held?.claimed) continue;
    finished.push(id);
    claimed.push(id);
  }
}

/** Takes in the `quests` of a bare save. */
export function adoptQuests(world: World, bare: unknown): void {
  const quests = checked(bareSchema, bare ?? {}, 'quests');
  adoptChapter(world, quests.main);
  adoptAchievements(world, quests.achievements);
  adoptDailies(world, quests.daily);
}
