import type { Effect } from '../../data/effects';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, type AchievementId } from '../../data/story/achievements';
import { DAILIES, DAILY_IDS, type DailyId } from '../../data/story/dailies';
import {
  HIDDEN_QUEST_IDS,
  HIDDEN_QUESTS,
  SIDE_QUESTS,
  type HiddenQuestId,
  type SideQuestId,
} from '../../data/story/quests';
import type { Errand } from '../../data/story/types';
import type { Text } from '../../data/text';
import { levelOf } from '../../ecs/realm/buildings';
import type { QuestId } from '../../ecs/story/state';
import type { World } from '../../ecs/world';
import { forgetStats } from '../stats';
import { meets, standing } from '../needs';
import { tally } from '../ruler/tallies';

export const isDaily = (id: QuestId): id is DailyId => id in DAILIES;
export const isAchievement = (id: QuestId): id is AchievementId => id in ACHIEVEMENTS;
export const isSideQuest = (id: QuestId): id is SideQuestId => id in SIDE_QUESTS;

export const QUESTS: Record<QuestId, { name: Text; rewards: readonly Effect[] }> = {
  ...DAILIES,
  ...ACHIEVEMENTS,
  ...SIDE_QUESTS,
  ...HIDDEN_QUESTS,
};

/** The lifetime count of what a daily asks for. */
export function dailyCount(world: World, id: DailyId): number {
  const { counts } = DAILIES[id];
  return counts === 'transports' ? standing(world, counts) : tally(world, counts);
}

export function dailyProgress(world: World, id: DailyId): number {
  return Math.max(0, Math.min(DAILIES[id].target, dailyCount(world, id) - (world.story.day.from[id] ?? 0)));
}

/** The lifetime count of what an errand asks for. */
export function errandCount(world: World, errand: Errand): number {
  return 'ghost' in errand ? (world.story.felled[errand.ghost] ?? 0) : tally(world, errand.tally);
}

export function errandProgress(world: World, id: SideQuestId): number {
  const { errand } = SIDE_QUESTS[id];
  const given = world.story.errands.find((each) => each.id === id);
  return given ? Math.min(errand.times, errandCount(world, errand) - given.from) : 0;
}

export function isRevealed(world: World, id: HiddenQuestId): boolean {
  return levelOf(world, 'karmaMirror') >= HIDDEN_QUESTS[id].mirror;
}

export function isForfeit(world: World, id: AchievementId): boolean {
  const { forfeit } = ACHIEVEMENTS[id];
  return forfeit !== undefined && meets(world, [forfeit]);
}

/** Every quest that the player can see, finished or not. A side quest leaves once it is claimed. */
export function questsInHand(world: World): QuestId[] {
  const revealed = HIDDEN_QUEST_IDS.filter((id) => isRevealed(world, id));
  return [...world.story.errands.map(({ id }) => id), ...DAILY_IDS, ...revealed, ...ACHIEVEMENT_IDS];
}

function goalsMet(world: World, id: QuestId): boolean {
  if (isDaily(id)) return dailyProgress(world, id) === DAILIES[id].target;
  if (isSideQuest(id)) return errandProgress(world, id) === SIDE_QUESTS[id].errand.times;
  if (isAchievement(id)) return meets(world, ACHIEVEMENTS[id].goals) && !isForfeit(world, id);
  return meets(world, HIDDEN_QUESTS[id].goals);
}

/** Marks the quests whose goals now hold. Their rewards wait to be claimed, but an achievement's boon starts at once. */
export function finishQuests(world: World): void {
  const { finished } = world.story;
  for (const id of questsInHand(world)) {
    if (finished.includes(id) || !goalsMet(world, id)) continue;
    finished.push(id);
    forgetStats(world);
    world.emit(isAchievement(id) ? { type: 'achieved', id } : { type: 'questFinished', id });
  }
}
