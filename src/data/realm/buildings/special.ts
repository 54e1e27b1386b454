import { ACHIEVEMENTS } from '../../story/achievements';
import { t } from '../../text';
import { effectAt } from '../numbers';
import type { BuildingDef } from '../types';

const hells: BuildingDef = {
  about: t(
    '每一级多开一层地狱，稀有掉落也更多；平定一层，它自己就升一级。',
    'Each level opens a floor and makes rare drops likelier. Subduing a floor raises it free.',
  ),
  zone: 'battle',
  maxLevel: 18,
  coins: 50_000,
  growth: 1.28,
  blueprint: 300,
  needs: [{ type: 'prestige', at: 500 }, ...ACHIEVEMENTS.hell_secret.goals],
  materials: {
    3: { ghost_iron: 20, soul_dust: 10 },
    6: { river_jade: 6, hell_ember: 1 },
    9: { fate_stone: 2, hell_ember: 3 },
  },
  modifiers: (level) => [{ stat: 'rareDrops', times: effectAt(level) }],
  milestones: [
    {
      level: 6,
      name: t('刑具库', 'Armoury'),
      about: t('狱卒教你恶鬼的软肋。', 'The gaolers teach you where ghosts are soft.'),
      modifiers: [{ stat: 'enemyDefense', times: 0.85 }],
    },
    {
      level: 9,
      name: t('镇狱钟', 'Warden’s Bell'),
      about: t('钟声所到，恶鬼手软。', 'Ghosts strike more feebly within its sound.'),
      modifiers: [{ stat: 'enemyAttack', times: 0.92 }],
    },
  ],
};

const rebirthWheel: BuildingDef = {
  about: t(
    '让轮回重新转起来。建成它，故事就写完了。',
    'Sets rebirth turning again. Building it ends the story.',
  ),
  zone: 'rebirth',
  maxLevel: 1,
  coins: 100_000,
  growth: 1.5,
  blueprint: 600,
  needs: [{ type: 'prestige', at: 1000 }, { type: 'karma', at: 100 }, ...ACHIEVEMENTS.story_complete.goals],
  materials: {},
  modifiers: () => [],
  milestones: [],
};

const karmaMirror: BuildingDef = {
  about: t(
    '照出要紧的证据和路上的奇遇；每一级都映出新的隐藏任务。',
    'Lights the evidence that matters, and foretells events. Each level shows hidden quests.',
  ),
  zone: 'battle',
  maxLevel: 5,
  coins: 20_000,
  growth: 1.5,
  blueprint: 200,
  materials: { 3: { river_jade: 5, fate_stone: 1 } },
  modifiers: (level) => [
    { stat: 'seesLies', add: 1 },
    { stat: 'seesEvents', add: 1 },
    { stat: 'yindeGain', times: effectAt(level) },
  ],
  milestones: [],
};

export const SPECIAL_BUILDINGS = { hells, rebirthWheel, karmaMirror };
