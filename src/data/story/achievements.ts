import { gain, give, type Effect } from '../effects';
import { BUILDING_IDS, type BuildingId } from '../ids';
import type { Need } from '../needs';
import { t } from '../text';
import type { Modifier } from '../vocabulary';
import { floorBeaten, tally, type Achievement } from './types';

const BASIC: readonly BuildingId[] = [
  'yanwangHall',
  'naiheBridge',
  'wangchuanRiver',
  'ghostGate',
  'homeTerrace',
];
const ORDINARY = BUILDING_IDS.filter((id) => id !== 'karmaMirror' && id !== 'rebirthWheel');

const transports = (at: number): Need[] => [{ type: 'transports', at }];
const basics = (at: number): Need[] => [
  { type: 'built', among: BASIC, at, label: t('基础建筑', 'Basic buildings') },
];
const coins = (amount: number): Effect => gain('coins', amount);
const LUCK = gain('luck', 1);

/** The honours that go with every achievement, by its rank from 1 to 3. */
const honours = (rank: number): Effect[] => [
  gain('exp', 300 * rank ** 2),
  gain('prestige', 5 * rank),
  gain('crystals', rank),
];

const ALL = {
  transport_10: {
    name: t('初级运输者', 'Novice Escort'),
    goals: transports(10),
    rewards: [coins(1000), { type: 'title', title: 'newcomer' }, ...honours(1)],
  },
  transport_100: {
    name: t('熟练运输者', 'Seasoned Escort'),
    goals: transports(100),
    rewards: [coins(5000), ...honours(1)],
    boon: t('鬼差可走迷魂林', 'Couriers may take the Lost Forest'),
  },
  transport_500: {
    name: t('运输大师', 'Master Escort'),
    goals: transports(500),
    rewards: [coins(20_000), give('dice_fixed', 3), ...honours(2)],
  },
  transport_1000: {
    name: t('运输传说', 'Legend of the Road'),
    goals: transports(1000),
    rewards: [coins(50_000), give('rebirth_cloak'), ...honours(3)],
  },
  kill_10: {
    name: t('除魔卫道', 'Keeper of the Peace'),
    goals: [tally('kills', 10)],
    rewards: [coins(800), ...honours(1)],
  },
  kill_100: {
    name: t('恶鬼克星', 'Bane of Ghosts'),
    goals: [tally('kills', 100)],
    rewards: [coins(5000), give('book_wraith_bite'), ...honours(2)],
  },
  kill_1000: {
    name: t('冥界战神', 'War God of the Dark'),
    goals: [tally('kills', 1000)],
    rewards: [coins(30_000), { type: 'title', title: 'warGod' }, ...honours(3)],
  },
  build_3: {
    name: t('初露锋芒', 'Breaking Ground'),
    goals: basics(3),
    rewards: [coins(1000), ...honours(1)],
  },
  build_basic: {
    name: t('地府建筑师', 'Architect of the Dark'),
    goals: basics(BASIC.length),
    rewards: [coins(10_000), ...honours(2)],
    boon: t('生产区的条件之一', 'One of the keys to the production quarter'),
  },
  build_all: {
    name: t('冥界大亨', 'Tycoon of the Tomb'),
    goals: [
      {
        type: 'built',
        among: ORDINARY,
        at: ORDINARY.length,
        label: t('因果镜与轮回台之外的建筑', 'Buildings other than the mirror and the wheel'),
      },
    ],
    rewards: [coins(100_000), { type: 'raise', building: 'karmaMirror' }, ...honours(3)],
  },
  story_complete: {
    name: t('因果循环', 'Full Circle'),
    goals: [tally('chapters', 20)],
    rewards: [coins(50_000), ...honours(3)],
    boon: t('可建轮回台', 'The Wheel of Rebirth may be built'),
  },
  merit_5000: {
    name: t('功德无量', 'Boundless Merit'),
    goals: [{ type: 'yinde', at: 5000 }],
    rewards: honours(3),
    boon: t('厄运的机会减半', 'Bad events are half as likely'),
  },
  sinless: {
    name: t('零业障', 'Without Sin'),
    goals: [tally('hoursPlayed', 100)],
    forfeit: tally('sinsEver', 1),
    rewards: [{ type: 'title', title: 'pure' }, ...honours(3)],
    boon: t('须从未沾过业障；全属性 +10%', 'For one who has never had any sin; all attributes +10%'),
  },

  hell_secret: {
    name: t('地狱探秘', 'What Lies Below'),
    goals: [floorBeaten(0)],
    rewards: honours(1),
    boon: t('十八层地狱的条件之一', 'One of the keys to the eighteen hells'),
  },
  hell_6: { name: t('渐入佳境', 'Warming to It'), goals: [floorBeaten(6)], rewards: [LUCK, ...honours(2)] },
  hell_12: {
    name: t('深不见底', 'Out of Your Depth'),
    goals: [floorBeaten(12)],
    rewards: [give('hell_ember', 2), ...honours(2)],
  },
  hell_18: {
    name: t('我不入地狱', 'If Not I, Then Who'),
    goals: [floorBeaten(18)],
    rewards: [LUCK, ...honours(3)],
  },
  fleet_100: {
    name: t('百鬼夜行', 'Night Parade'),
    goals: [tally('couriersHired', 100)],
    rewards: [LUCK, ...honours(1)],
  },
  fleet_1000: {
    name: t('千灯照水', 'A Thousand Lights on the Water'),
    goals: [tally('couriersHired', 1000)],
    rewards: [coins(20_000), ...honours(2)],
  },
  fleet_10000: {
    name: t('万灯成河', 'River of Lanterns'),
    goals: [tally('couriersHired', 10_000)],
    rewards: [LUCK, ...honours(3)],
  },
  jam_3: {
    name: t('鬼不打墙', 'Keep It Moving'),
    goals: [tally('jamsCleared', 3)],
    rewards: [coins(3000), ...honours(1)],
  },
  verdict_50: {
    name: t('明镜高悬', 'A Clear Mirror'),
    goals: [tally('trueVerdicts', 50)],
    rewards: [LUCK, ...honours(2)],
  },
} satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof ALL;
export const ACHIEVEMENTS: Record<AchievementId, Achievement> = ALL;
export const ACHIEVEMENT_IDS = Object.keys(ALL) as AchievementId[];

/** What an achievement changes for good, from the moment it is earned. */
export const ACHIEVEMENT_MODIFIERS: Partial<Record<AchievementId, readonly Modifier[]>> = {
  merit_5000: [{ stat: 'badEvents', times: 0.5 }],
};
