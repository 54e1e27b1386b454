import { DAILY_IDS } from '../../data/story/dailies';
import type { World } from '../../ecs/world';
import { claim, unclaimed } from './claims';
import { dailyCount, isDaily } from './quests';

/** Starts the dailies afresh on a new date. Whatever was finished and not claimed is paid first. */
export function turnDay(world: World): void {
  const { story, date } = world;
  if (story.day.date === date) return;
  // The first date only names the day that is already under way.
  if (story.day.date === null) return void (story.day.date = date);
  for (const id of unclaimed(world).filter(isDaily)) claim(world, id);
  story.finished = story.finished.filter((id) => !isDaily(id));
  story.claimed = story.claimed.filter((id) => !isDaily(id));
  story.day = { date, from: Object.fromEntries(DAILY_IDS.map((id) => [id, dailyCount(world, id)])), exp: 0 };
}
