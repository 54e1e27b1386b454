import { t } from '../text';

export const STORY_TALLIES = {
  chapters: t('完成章节', 'Chapters finished'),
  sideQuests: t('完成支线', 'Side quests finished'),
  dailies: t('完成日常', 'Daily quests finished'),
  lastEscort: t('送老阎王过桥', 'Old Yama walked across'),
  livesJudged: t('审过的生平', 'Different lives judged'),
  hoursPlayed: t('游戏时长（小时）', 'Hours played'),
  floodDeliveries: t('洪水中送达', 'Deliveries through a flood'),
  nightSouls: t('一夜之间过桥的魂', 'Souls across in one night'),
  rebirths: t('转世', 'Rebirths'),
};

export const STORY_REFUSALS = {
  noSuchQuest: t('眼下没有这件任务。', 'There is no such quest at present.'),
  nothingToClaim: t('眼下没有可领的奖赏。', 'There is no reward to claim at present.'),
  unfinished: t('“{quest}”还没完成。', '“{quest}” is not finished yet.'),
  alreadyClaimed: t('“{quest}”的奖赏已经领过了。', 'The reward for “{quest}” has already been claimed.'),
  noSuchScene: t('这一幕已经演过了。', 'That scene is already over.'),
  noSuchLesson: t('这一课已经上过了。', 'That lesson is already over.'),
  notEnded: t('建成轮回台之后才能转世。', 'Rebirth is possible once the Wheel of Rebirth stands.'),
};
