import type { Effect } from '../../data/effects';
import type { SpeakerId } from '../../data/ids';
import { ENEMIES } from '../../data/road/enemies';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '../../data/story/achievements';
import { DAILIES, DAILY_EXP, DAILY_IDS } from '../../data/story/dailies';
import {
  HIDDEN_QUEST_IDS,
  HIDDEN_QUESTS,
  SIDE_QUEST_IDS,
  SIDE_QUESTS,
  type HiddenQuestId,
  type SideQuestId,
} from '../../data/story/quests';
import { fill, t, type Text } from '../../data/text';
import { TALLIES } from '../../data/vocabulary';
import type { QuestId } from '../../ecs/story/state';
import type { World } from '../../ecs/world';
import type { Progress } from '../../systems/needs';
import { enhanced } from '../../systems/ruler/purses';
import { tally } from '../../systems/ruler/tallies';
import { fullDayExp, rewardsOf, unclaimed } from '../../systems/story/claims';
import {
  dailyProgress,
  errandProgress,
  isAchievement,
  isDaily,
  isForfeit,
  isRevealed,
  isSideQuest,
  QUESTS,
} from '../../systems/story/quests';
import { choice, type Choice } from '../choice';
import { foresee } from '../foresight';
import { stepOf } from './steps';

export interface QuestView {
  id: QuestId;
  name: Text;
  status: 'open' | 'finished' | 'claimed' | 'forfeit';
  goals: Progress[];
  rewards: readonly Effect[];
  giver?: SpeakerId;
  /** What the giver asks, or says in thanks; for an achievement, what else it brings. */
  note?: Text;
}

export interface QuestsView {
  dailies: QuestView[];
  /** The experience that today's dailies have given, their cap, and the bonus for claiming all five. */
  dailyExp: { given: number; cap: number; bonus: number };
  side: (QuestView & { decline: Choice })[];
  sideDone: { count: number; total: number };
  hidden: QuestView[];
  /** The level of 因果镜 that reveals the next hidden quest, if any is left. */
  nextMirror: number | null;
  achievements: QuestView[];
}

const BEAT = t('击败{ghost}', '{ghost} beaten');

const counted = (what: Text, have: number, need: number): Progress[] => [
  { what, have, need, met: have >= need },
];

function goalsOf(world: World, id: QuestId): Progress[] {
  if (isDaily(id)) return counted(DAILIES[id].task, dailyProgress(world, id), DAILIES[id].target);
  if (!isSideQuest(id))
    return (isAchievement(id) ? ACHIEVEMENTS[id] : HIDDEN_QUESTS[id]).goals.map((need) =>
      stepOf(world, need),
    );
  const { errand } = SIDE_QUESTS[id];
  const what = 'ghost' in errand ? fill(BEAT, { ghost: ENEMIES[errand.ghost].name }) : TALLIES[errand.tally];
  return counted(what, errandProgress(world, id), errand.times);
}

function statusOf(world: World, id: QuestId): QuestView['status'] {
  if (world.story.claimed.includes(id)) return 'claimed';
  if (world.story.finished.includes(id)) return 'finished';
  return isAchievement(id) && isForfeit(world, id) ? 'forfeit' : 'open';
}

function wordsOfGiver(id: SideQuestId | HiddenQuestId, done: boolean): Pick<QuestView, 'giver' | 'note'> {
  const { giver, request, thanks } = isSideQuest(id) ? SIDE_QUESTS[id] : HIDDEN_QUESTS[id];
  return { giver, note: done ? thanks : request };
}

export function questView(world: World, id: QuestId): QuestView {
  const { name } = QUESTS[id];
  const rewards = foresee(world, rewardsOf(world, id));
  const done = world.story.finished.includes(id);
  const goals = goalsOf(world, id).map((goal) => (done ? { ...goal, have: goal.need, met: true } : goal));
  const words = isDaily(id)
    ? {}
    : isAchievement(id)
      ? { note: ACHIEVEMENTS[id].boon }
      : wordsOfGiver(id, done);
  return { id, name, status: statusOf(world, id), goals, rewards, ...words };
}

export function questsView(world: World): QuestsView {
  const { errands, claimed, day } = world.story;
  const views = (ids: readonly QuestId[]): QuestView[] => ids.map((id) => questView(world, id));
  const veiled = HIDDEN_QUEST_IDS.find((id) => !isRevealed(world, id));
  return {
    dailies: views(DAILY_IDS),
    dailyExp: {
      given: day.exp,
      cap: DAILY_EXP.cap,
      bonus: Math.min(enhanced(world, 'exp', fullDayExp(world)), Math.max(0, DAILY_EXP.cap - day.exp)),
    },
    side: errands.map(({ id }) => ({
      ...questView(world, id),
      decline: choice(world, { type: 'declineQuest', quest: id }),
    })),
    sideDone: { count: claimed.filter(isSideQuest).length, total: SIDE_QUEST_IDS.length },
    hidden: views(HIDDEN_QUEST_IDS.filter((id) => isRevealed(world, id))),
    nextMirror: veiled ? HIDDEN_QUESTS[veiled].mirror : null,
    achievements: views(ACHIEVEMENT_IDS),
  };
}

/** How many rewards are waiting to be claimed. */
export function rewardCount(world: World): number {
  return unclaimed(world).length;
}

/** A newcomer is spared the list of quests until the first run is over. */
export function hasQuests(world: World): boolean {
  return (
    tally(world, 'deliveries') + tally(world, 'failures') + tally(world, 'chapters') + rewardCount(world) > 0
  );
}
