import { gain, give } from '../../effects';
import type { DepthDef } from '../../road/types';
import { t } from '../../text';

/** The rift and floors 1 to 9. */
export const UPPER_DEPTHS = {
  rift: {
    name: t('地裂', 'The Rift'),
    about: t('殿后裂开一道缝，往外渗着河水。', 'A crack behind the hall, weeping river water.'),
    rule: t('漆黑一片：只看得见前方八格。', 'Pitch dark: you see eight tiles ahead.'),
    modifiers: [{ stat: 'sight', add: -32 }],
    level: 5,
    boss: 'riftWarden',
    prize: [give('peach_sword'), gain('crystals', 2)],
    rare: give('thunder_talisman', 2),
  },
  tongue: {
    name: t('拔舌地狱', 'Hell of Torn Tongues'),
    about: t('搬弄是非者到此。十八层里最安静的一层。', 'For slanderers. The quietest floor of the eighteen.'),
    rule: t('咒语难念：施法耗费加倍。', 'Spells are hard to say: casting costs double.'),
    modifiers: [{ stat: 'castCost', times: 2 }],
    level: 14,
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
    rule: t('香被剪短：少两回合。', 'The incense is snipped: two turns fewer.'),
    modifiers: [{ stat: 'par', add: -2 }],
    level: 15,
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
    rule: t('枝叶带刺：所造成伤害的一成半反噬自身。', 'Thorns: 15% of the damage you deal comes back.'),
    modifiers: [{ stat: 'thorns', add: 0.15 }],
    level: 17,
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
    rule: t(
      '真假难辨：敌人防御加倍，只看得见前方三格。',
      'Which is real? Enemy defence is doubled, and you see three tiles ahead.',
    ),
    modifiers: [
      { stat: 'enemyDefense', times: 2 },
      { stat: 'sight', add: -37 },
    ],
    level: 18,
    boss: 'mirrorWarden',
    prize: [give('river_jade', 5), gain('crystals', 2)],
    rare: give('dice_fixed', 2),
  },
  steamer: {
    name: t('蒸笼地狱', 'Hell of Steamers'),
    about: t('以讹传讹者到此，闲话都化作了热气。', 'For rumour-mongers, cooked in their own hot air.'),
    rule: t('闷热难当：每步多耗十点体力。', 'Stifling: each move takes 10 more stamina.'),
    modifiers: [{ stat: 'moveStamina', add: 10 }],
    level: 20,
    boss: 'steamerWarden',
    prize: [give('nether_tea', 6), gain('crystals', 3)],
    rare: give('pill_vigor'),
  },
  pillar: {
    name: t('铜柱地狱', 'Hell of Copper Pillars'),
    about: t('纵火者到此，抱着柱子取暖。', 'For arsonists, who are given something warm to hold.'),
    rule: t('铜柱灼人：每轮战斗失去百分之三的生命。', 'Scorching: you lose 3% of your health each round.'),
    modifiers: [{ stat: 'roundDamage', add: 0.03 }],
    level: 21,
    boss: 'pillarWarden',
    prize: [give('hell_ember'), gain('crystals', 3)],
    rare: give('hell_ember', 2),
  },
  blades: {
    name: t('刀山地狱', 'Mountain of Knives'),
    about: t('滥杀者到此，山上没有一处能落脚。', 'For the wanton killer. There is nowhere to put your feet.'),
    rule: t(
      '步步见血：每回合失去百分之四的生命，陷阱伤害加倍。',
      'Every turn costs 4% of your health, and traps hurt double.',
    ),
    modifiers: [
      { stat: 'turnDamage', add: 0.04 },
      { stat: 'trapHarm', times: 2 },
    ],
    level: 23,
    boss: 'bladesWarden',
    prize: [give('ghost_iron', 15), gain('crystals', 3)],
    rare: give('soul_chain'),
  },
  ice: {
    name: t('冰山地狱', 'Mountain of Ice'),
    about: t('薄情者到此，终于冷暖自知。', 'For the cold-hearted, who at last know how it felt.'),
    rule: t('手脚冻僵：速度减半，回合结束不回体力。', 'Numb: speed is halved, and turns restore no stamina.'),
    modifiers: [
      { stat: 'speed', times: 0.5 },
      { stat: 'turnStamina', times: 0 },
    ],
    level: 24,
    boss: 'iceWarden',
    prize: [give('river_jade', 6), gain('crystals', 3)],
    rare: give('river_jade', 7),
  },
  oil: {
    name: t('油锅地狱', 'Hell of Boiling Oil'),
    about: t('欺善凌弱者到此，两面都要炸透。', 'For bullies, done on both sides.'),
    rule: t('火上浇油：敌我伤害都多三成。', 'Everything spits: both sides hit 30% harder.'),
    modifiers: [
      { stat: 'damage', times: 1.3 },
      { stat: 'enemyAttack', times: 1.3 },
    ],
    level: 26,
    boss: 'oilWarden',
    prize: [give('thunder_talisman', 3), gain('crystals', 3)],
    rare: give('thunder_talisman', 5),
  },
} satisfies Record<string, DepthDef>;
