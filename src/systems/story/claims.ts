import { gain as reward, type Effect } from '../../data/effects';
import { DAILY_EXP, DAILY_IDS, type DailyId } from '../../data/story/dailies';
import type { QuestId } from '../../ecs/story/state';
import type { World } from '../../ecs/world';
import { applyEffects } from '../effects';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { dropErrand } from './errands';
import { isAchievement, isDaily, QUESTS } from './quests';

export function unclaimed({ story }: World): QuestId[] {
  return story.finished.filter((id) => !story.claimed.includes(id));
}

export function fullDayExp(world: World): number {
  return DAILY_EXP.bonusPerLevel * world.ruler.level;
}

const expOf = (effect: Effect): number =>
  effect.type === 'gain' && effect.purse === 'exp' ? effect.amount : 0;

/** What claiming a quest pays. The last daily brings the day's bonus, and none goes beyond the day's experience. */
export function rewardsOf(world: World, id: QuestId): readonly Effect[] {
  const { rewards } = QUESTS[id];
  if (!isDaily(id)) return rewards;
  const { day, claimed } = world.story;
  const bonus = DAILY_IDS.every((each) => each === id || claimed.includes(each)) ? fullDayExp(world) : 0;
  // The cap is on what arrives, after the factor that `gain` applies.
  const room = Math.floor((DAILY_EXP.cap - day.exp) / statOf(world, 'expGain'));
  const exp = Math.min(
    room,
    rewards.reduce((sum, effect) => sum + expOf(effect), bonus),
  );
  return [...rewards.filter((effect) => expOf(effect) === 0), ...(exp > 0 ? [reward('exp', exp)] : [])];
}

function payDaily(world: World, id: DailyId): void {
  for (const effect of rewardsOf(world, id)) {
    if (expOf(effect) > 0) world.story.day.exp += gain(world, 'exp', expOf(effect), 'quests');
    else applyEffects(world, [effect], 'quests');
  }
  addTally(world, 'dailies');
}

/** Pays for a finished quest. */
export function claim(world: World, id: QuestId): void {
  world.story.claimed.push(id);
  world.emit({ type: 'questClaimed', id });
  if (isDaily(id)) return payDaily(world, id);
  applyEffects(world, QUESTS[id].rewards, 'quests');
  if (isAchievement(id)) return;
  dropErrand(world, id);
  addTally(world, 'sideQuests');
}
