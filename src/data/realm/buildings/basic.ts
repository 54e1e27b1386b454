import { JUDGEMENT } from '../../road/souls';
import { t } from '../../text';
import { effectAt, HALL, outputAt } from '../numbers';
import type { BuildingDef } from '../types';

const yanwangHall: BuildingDef = {
  about: t(
    '别的建筑都不能高过它。殿越高，酬金、经验和威望越多。',
    'No other building may outgrow it. Fees, experience and prestige rise with it.',
  ),
  zone: 'outer',
  maxLevel: 10,
  coins: 1000,
  growth: 3.1,
  materials: {
    3: { ghost_iron: 3, spider_lily: 2 },
    6: { ghost_iron: 15, mist_wood: 4, river_jade: 2 },
    9: { river_jade: 10, fate_stone: 3, hell_ember: 2 },
  },
  modifiers: (level) => [
    { stat: 'handFee', times: 1 + 0.25 * (level - 1) },
    { stat: 'loot', times: 1 + 0.25 * (level - 1) },
    { stat: 'fleetFee', times: outputAt(level) },
    { stat: 'prestigeGain', times: effectAt(level) },
    { stat: 'incense', add: 10 * level },
  ],
  milestones: [
    {
      level: 2,
      name: t('点卯', 'Muster Roll'),
      about: t('可以雇鬼差，点长明灯。', 'Couriers can be hired, and lamps lit.'),
    },
    {
      level: JUDGEMENT.clerkHall,
      name: t('书吏', 'The Clerk'),
      about: t('书吏可以照你的吩咐代你审魂。', 'A clerk can judge souls for you, as you instruct.'),
    },
    {
      level: HALL.auction,
      name: t('唱卖堂', 'Auction House'),
      about: t('拍卖行开张。', 'The auction opens.'),
    },
    {
      level: HALL.steward,
      name: t('库吏', 'The Steward'),
      about: t(
        '你每送达一趟，库吏就替你收一遍各处的产出。',
        'Whenever you deliver, a steward collects from every building.',
      ),
    },
    {
      level: HALL.unbound,
      name: t('十殿齐备', 'All Ten Courts'),
      about: t('别的建筑不再受殿的等级所限。', 'Other buildings are no longer held to the hall’s level.'),
    },
  ],
};

const naiheBridge: BuildingDef = {
  about: t(
    '每级让所有酬金多一成，也让更多鬼差过得了河。',
    'Each level adds a tenth to every fee, and lets more couriers cross.',
  ),
  zone: 'core',
  maxLevel: 10,
  coins: 800,
  growth: 2.8,
  materials: {
    3: { ghost_iron: 5 },
    6: { ghost_iron: 12, mist_wood: 5 },
    9: { mist_wood: 12, fate_stone: 3 },
  },
  modifiers: (level) => [
    { stat: 'handFee', times: 1 + 0.1 * level },
    { stat: 'fleetFee', times: 1 + 0.1 * level },
  ],
  milestones: [
    {
      level: 1,
      name: t('木板桥', 'Planks'),
      about: t('换下筏子，通往轮回道。', 'Replaces the raft, and leads on to the Rebirth Road.'),
    },
    {
      level: 3,
      name: t('石桥分道', 'Stone Lanes'),
      about: t('可以给各条路分派鬼差。', 'Couriers can be shared between routes.'),
    },
    {
      level: 6,
      name: t('灯队', 'Lantern Convoys'),
      about: t(
        '鬼差结队过桥；可定岔路方略，派守卫。',
        'Couriers cross in convoy, with a lane policy and guards.',
      ),
    },
    {
      level: 9,
      name: t('纸鹤桥', 'Paper Cranes'),
      about: t('千鹤搭桥；可设优先道与后备队。', 'A bridge of cranes, with priority lanes and reserves.'),
    },
  ],
};

const wangchuanRiver: BuildingDef = {
  about: t(
    '汲取恢复魂力的忘川水；渡口送走迷魂林来的鬼差。',
    'Draws the water that restores soul power. Its ferry carries couriers from the forest.',
  ),
  zone: 'core',
  maxLevel: 10,
  coins: 600,
  growth: 2.8,
  materials: {
    3: { spider_lily: 5 },
    6: { spider_lily: 12, river_jade: 4 },
    9: { river_jade: 10, fate_stone: 2 },
  },
  modifiers: (level) => [{ stat: 'water', add: 5 * outputAt(level) }],
  milestones: [
    {
      level: 6,
      name: t('河灯', 'River Lanterns'),
      about: t(
        '渡船结队而行；每送达一魂，多回些魂力。',
        'Ferries sail in convoy, and each soul you deliver restores more soul power.',
      ),
      modifiers: [{ stat: 'deliverySoulPower', add: 3 }],
    },
    {
      level: 9,
      name: t('纸鹤渡', 'Crane Ferry'),
      about: t(
        '纸鹤衔船过河；战斗中魂力回得更快。',
        'Cranes tow the boats, and soul power returns faster in a fight.',
      ),
      modifiers: [{ stat: 'roundSoulPower', add: 4 }],
    },
  ],
};

const ghostGate: BuildingDef = {
  about: t(
    '榜上的差事更多；放行更多鬼差，也把他们练得更能打。',
    'Posts more contracts. It lets more couriers through, and drills them to fight.',
  ),
  zone: 'outer',
  maxLevel: 5,
  coins: 500,
  growth: 4,
  materials: { 3: { ghost_iron: 6, soul_dust: 2 } },
  modifiers: (level) => [
    { stat: 'contracts', add: Math.ceil(level / 2) },
    { stat: 'rareSouls', times: effectAt(level) },
  ],
  milestones: [],
};

const homeTerrace: BuildingDef = {
  about: t(
    '望得见魂魄的生前：证人在路上多等你一回。也是个歇脚的地方。',
    'Looks back on a soul’s life, so its witness waits for you once more on the road. A place to rest, too.',
  ),
  zone: 'outer',
  maxLevel: 5,
  coins: 400,
  growth: 1.5,
  materials: { 3: { spider_lily: 3, soul_dust: 2 } },
  modifiers: (level) => [
    { stat: 'witnessWaits', add: 1 },
    { stat: 'maxStamina', add: 10 * level },
  ],
  milestones: [
    {
      level: 2,
      name: t('朱笔批注', 'Marginal Notes'),
      about: t(
        '审判时，划去一句问了也白问的话。',
        'At a trial, a question that leads nowhere is struck out.',
      ),
      modifiers: [{ stat: 'idleQuestions', add: 1 }],
    },
  ],
};

export const BASIC_BUILDINGS = { yanwangHall, naiheBridge, wangchuanRiver, ghostGate, homeTerrace };
