import { gain, give } from '../../effects';
import type { DepthDef } from '../../road/types';
import { t } from '../../text';

/** The rift and floors 1 to 9. */
export const UPPER_DEPTHS = {
  rift: {
    name: t('地裂', 'The Rift'),
    about: t('殿后裂开一道缝，往外渗着河水。', 'A crack behind the hall, weeping river water.'),
    might: 1,
    boss: 'riftWarden',
    prize: [give('peach_sword'), gain('crystals', 2)],
    rare: give('thunder_talisman', 2),
  },
  tongue: {
    name: t('拔舌地狱', 'Hell of Torn Tongues'),
    about: t('搬弄是非者到此。十八层里最安静的一层。', 'For slanderers. The quietest floor of the eighteen.'),
    might: 5.5,
    boss: 'tongueWarden',
    prize: [give('ghost_iron', 8), gain('crystals', 2)],
    rare: give('mourning_staff'),
  },
  scissors: {
    name: t('剪刀地狱', 'Hell of Scissors'),
    about: t(
      '拆人姻缘者到此，满地都是断了的红线。',
      'For those who parted lovers. The floor is deep in cut red thread.',
    ),
    might: 18.6,
    boss: 'scissorsWarden',
    prize: [give('incense_stick', 3), gain('crystals', 2)],
    rare: give('soul_banner', 2),
  },
  ironTree: {
    name: t('铁树地狱', 'Hell of Iron Trees'),
    about: t(
      '离间骨肉者到此，每片叶子都开过刃。',
      'For those who set kin against kin. Every leaf has an edge.',
    ),
    might: 8.6,
    boss: 'ironTreeWarden',
    prize: [give('mist_wood', 5), gain('crystals', 2)],
    rare: give('mist_wood', 6),
  },
  mirror: {
    name: t('孽镜地狱', 'Hell of Mirrors'),
    about: t(
      '瞒天过海者到此，四面八方都是自己。',
      'For those who got away with it. There is nobody here but yourself.',
    ),
    might: 18,
    boss: 'mirrorWarden',
    prize: [give('river_jade', 5), gain('crystals', 2)],
    rare: give('dice_fixed', 2),
  },
  steamer: {
    name: t('蒸笼地狱', 'Hell of Steamers'),
    about: t('以讹传讹者到此，闲话都化作了热气。', 'For rumour-mongers, cooked in their own hot air.'),
    might: 10.3,
    boss: 'steamerWarden',
    prize: [give('nether_tea', 6), gain('crystals', 3)],
    rare: give('pill_vigor'),
  },
  pillar: {
    name: t('铜柱地狱', 'Hell of Copper Pillars'),
    about: t('纵火者到此，抱着柱子取暖。', 'For arsonists, who are given something warm to hold.'),
    might: 16.8,
    boss: 'pillarWarden',
    prize: [give('hell_ember'), gain('crystals', 3)],
    rare: give('hell_ember', 2),
  },
  blades: {
    name: t('刀山地狱', 'Mountain of Knives'),
    about: t('滥杀者到此，山上没有一处能落脚。', 'For the wanton killer. There is nowhere to put your feet.'),
    might: 14.4,
    boss: 'bladesWarden',
    prize: [give('ghost_iron', 15), gain('crystals', 3)],
    rare: give('soul_chain'),
  },
  ice: {
    name: t('冰山地狱', 'Mountain of Ice'),
    about: t('薄情者到此，终于冷暖自知。', 'For the cold-hearted, who at last know how it felt.'),
    might: 13.2,
    boss: 'iceWarden',
    prize: [give('river_jade', 6), gain('crystals', 3)],
    rare: give('river_jade', 7),
  },
  oil: {
    name: t('油锅地狱', 'Hell of Boiling Oil'),
    about: t('欺善凌弱者到此，两面都要炸透。', 'For bullies, done on both sides.'),
    might: 13.2,
    boss: 'oilWarden',
    prize: [give('thunder_talisman', 3), gain('crystals', 3)],
    rare: give('thunder_talisman', 5),
  },
} satisfies Record<string, DepthDef>;
