import { gain } from '../effects';
import { t } from '../text';
import { base, carry, carryTo, mult, SET_OFF, times, WARD } from './shorthand';
import type { Piece } from './types';

type Relic = Omit<Piece, 'place' | 'colour'>;

const EVERY = 99;

const RED: readonly Relic[] = [
  {
    id: 'cinnabarBrush',
    name: t('朱砂笔', 'Cinnabar Brush'),
    line: t(
      '打倒一只鬼，余下的伤害记到下一只头上；底钱 +{0}%。',
      'Damage left over from a kill goes to the next ghost. +{0}% base a kill.',
    ),
    modifiers: [{ stat: 'overkill', add: 1 }],
    triggers: [{ on: 'kill', effects: [base(15)] }],
  },
  {
    id: 'coinSword',
    name: t('铜钱剑', 'Coin Sword'),
    line: t('每打倒一只鬼，倍数 +{0}。', 'Each ghost felled: +{0} multiplier.'),
    triggers: [{ on: 'kill', effects: [mult(0.45)] }],
  },
  {
    id: 'ironHook',
    name: t('铁钩', 'Iron Hook'),
    line: t(
      '打赢之后，四格之内再有恶鬼，就把你钩过去；底钱 +{0}%。',
      'Win a fight and be hauled to the next within four tiles. +{0}% base.',
    ),
    triggers: [{ on: 'win', effects: [base(12), carryTo('fight', 4)] }],
  },
  {
    id: 'doorGod',
    name: t('门神像', 'Door God'),
    line: t(
      '每场战斗先得一道护符，挡下一击；底钱 +{0}%。',
      'Each fight begins with a ward, which stops one blow. +{0}% base.',
    ),
    triggers: [{ on: 'fight', effects: [WARD, base(12)] }],
  },
  {
    id: 'baguaMirror',
    name: t('八卦镜', 'Trigram Mirror'),
    line: t(
      '头三轮里守住一击：得一道护符，倍数 +{0}。',
      'Guard a blow in a fight’s first three rounds: a ward, and +{0} multiplier.',
    ),
    triggers: [{ on: 'guard', if: { measure: 'round', most: 3 }, effects: [mult(0.8), WARD] }],
  },
  {
    id: 'warDrum',
    name: t('战鼓', 'War Drum'),
    line: t(
      '接连落在恶鬼格上，从第二格起：鼓声先震它们一下，倍数 +{0}。',
      'Land on fights in a row: from the second on, the drum hits first. +{0} multiplier.',
    ),
    triggers: [
      {
        on: 'fight',
        if: { measure: 'streak', least: 2 },
        effects: [mult(0.7), { type: 'blast', power: 0.5 }],
      },
    ],
  },
  {
    id: 'ghostGourd',
    name: t('收鬼葫芦', 'Ghost Gourd'),
    line: t(
      '到站倒出来数：每只打倒的鬼，底钱 +{0}%。',
      'Emptied on arrival: +{0}% base for each ghost felled.',
    ),
    triggers: [{ on: 'deliver', per: 'kills', effects: [base(34)] }],
  },
  {
    id: 'lureIncense',
    name: t('引鬼香', 'Luring Incense'),
    line: t('陷阱都变成恶鬼，另有四格平路也是。', 'Every trap becomes a fight, and so do four open tiles.'),
    turns: [
      { from: 'trap', to: 'fight', most: EVERY },
      { from: 'plain', to: 'fight', most: 4 },
    ],
  },
  {
    id: 'thunderToken',
    name: t('五雷令', 'Thunder Tablet'),
    line: t(
      '开战先落雷：此前打倒几只就劈几下，最多四下，每下倍数 +{0}。',
      'A fight opens with a bolt for each ghost felled so far, up to four: +{0} multiplier a bolt.',
    ),
    triggers: [{ on: 'fight', per: 'kills', upTo: 4, effects: [{ type: 'blast', power: 0.3 }, mult(0.12)] }],
  },
  {
    id: 'tigerTally',
    name: t('虎符', 'Tiger Tally'),
    line: t(
      '三轮之内取胜：讨回一回合的香，倍数 +{0}。',
      'Win within three rounds: a turn of incense back, and +{0} multiplier.',
    ),
    triggers: [
      { on: 'win', if: { measure: 'round', most: 3 }, effects: [mult(0.4), { type: 'burn', turns: -1 }] },
    ],
  },
  {
    id: 'bloodBowl',
    cursed: true,
    name: t('血盆', 'Basin of Blood'),
    line: t(
      '挨打不再洒掉倍数；头三轮每挨一下，反而 +{0}。',
      'Nothing spills the multiplier. A blow taken in the first three rounds adds {0}.',
    ),
    modifiers: [{ stat: 'spill', times: 0 }],
    triggers: [{ on: 'blow', if: { measure: 'round', most: 3 }, effects: [mult(0.7)] }],
  },
  {
    id: 'pressGang',
    name: t('锁魂枷', 'Cangue'),
    line: t(
      '一仗打倒三只鬼，锁一个魂同行；底钱 +{0}%。',
      'Beat three ghosts in one fight, and a soul joins your cargo. +{0}% base.',
    ),
    triggers: [
      { on: 'win', if: { measure: 'foes', least: 3 }, effects: [base(60), { type: 'cargo', change: 1 }] },
    ],
  },
];

const TEAL: readonly Relic[] = [
  {
    id: 'loneLamp',
    name: t('孤灯', 'Lone Lamp'),
    line: t(
      '落在平路上：连着第几格，倍数就加几个 {0}，最多五个。',
      'Land on open road: +{0} multiplier for each open tile in a row, up to five.',
    ),
    triggers: [{ on: 'land', tile: 'plain', per: 'streak', upTo: 5, effects: [mult(0.06)] }],
  },
  {
    id: 'pole',
    name: t('撑篙', 'Punt Pole'),
    line: t(
      '往回挪步，落脚之后再撑前一格：两格都算；底钱 +{0}%。',
      'Nudge back, land, and pole on a tile: both landings count. +{0}% base.',
    ),
    triggers: [{ on: 'nudge', by: -1, effects: [base(30), carry(1)] }],
  },
  {
    id: 'sandals',
    name: t('草鞋', 'Straw Sandals'),
    line: t('往前挪步，还你 10 点体力；底钱 +{0}%。', 'Nudge forward and get 10 stamina back. +{0}% base.'),
    triggers: [{ on: 'nudge', by: 1, effects: [gain('stamina', 10), base(25)] }],
  },
  {
    id: 'compass',
    name: t('罗盘', 'Compass'),
    line: t(
      '挪步可以挪两格；每挪一次，倍数 +{0}。',
      'A nudge can be two tiles, and each gives +{0} multiplier.',
    ),
    modifiers: [{ stat: 'nudgeReach', add: 1 }],
    triggers: [{ on: 'nudge', effects: [mult(0.2)] }],
  },
  {
    id: 'paperHorse',
    name: t('甲马', 'Paper Horse'),
    line: t(
      '一回合最多掷五次；再掷之后的落脚，倍数 +{0}。',
      'Up to five rolls a turn. Each landing from an extra roll: +{0} multiplier.',
    ),
    modifiers: [{ stat: 'rollsPerTurn', add: 2 }],
    triggers: [{ on: 'land', if: { measure: 'rolls', least: 2 }, effects: [mult(0.3)] }],
  },
  {
    id: 'waterClock',
    name: t('更漏', 'Water Clock'),
    line: t(
      '到站时每剩一回合的香，倍数 +{0}。',
      'On arrival: +{0} multiplier for each turn of incense left.',
    ),
    triggers: [{ on: 'deliver', per: 'spare', effects: [mult(0.25)] }],
  },
  {
    id: 'wideSleeve',
    name: t('乾坤袖', 'Bottomless Sleeve'),
    line: t('用袖中的骰子落脚，底钱 +{0}%。', 'Land with the die from your sleeve: +{0}% base.'),
    triggers: [{ on: 'land', if: { measure: 'sleeved', least: 1 }, effects: [base(38)] }],
  },
  {
    id: 'kite',
    name: t('纸鸢', 'Kite'),
    line: t('飞过恶鬼，倍数 +{0}；飞过陷阱，+{1}。', 'Fly over a fight: +{0} multiplier. Over a trap: +{1}.'),
    triggers: [
      { on: 'pass', tile: 'fight', effects: [mult(0.2)] },
      { on: 'pass', tile: 'trap', effects: [mult(0.35)] },
    ],
  },
  {
    id: 'umbrella',
    name: t('油纸伞', 'Oiled Umbrella'),
    line: t(
      '陷阱都变成平路，另有四格奇遇也是；每落一次平路，底钱 +{0}%。',
      'Every trap becomes open road, and so do four events. +{0}% base a landing on it.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [base(7)] }],
    turns: [
      { from: 'trap', to: 'plain', most: EVERY },
      { from: 'event', to: 'plain', most: 4 },
    ],
  },
  {
    id: 'moonBlocks',
    name: t('杯筊', 'Moon Blocks'),
    line: t(
      '连着两次走同样的点数：讨回一回合的香，倍数 +{0}。',
      'Play the same number twice running: a turn of incense back, and +{0} multiplier.',
    ),
    triggers: [
      { on: 'move', if: { measure: 'repeat', least: 1 }, effects: [mult(0.35), { type: 'burn', turns: -1 }] },
    ],
  },
  {
    id: 'whisk',
    name: t('拂尘', 'Fly Whisk'),
    line: t(
      '拂去路上一格恶鬼；一只鬼也没打就到站，倍数 ×{0}。',
      'Sweeps one fight off the road. Arrive without felling a ghost: multiplier ×{0}.',
    ),
    turns: [{ from: 'fight', to: 'plain', most: 1 }],
    triggers: [{ on: 'deliver', if: { measure: 'kills', most: 0 }, effects: [times(1.35)] }],
  },
  {
    id: 'fireWheels',
    cursed: true,
    name: t('风火轮', 'Wheels of Fire'),
    line: t(
      '每落一次平路，下一掷多一点；底钱 +{0}%。',
      'Each landing on open road adds a pip to your next roll. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [{ type: 'boost', pips: 1 }, base(15)] }],
  },
];

const GOLD: readonly Relic[] = [
  {
    id: 'roadPass',
    later: true,
    name: t('路引', 'Road Pass'),
    line: t(
      '每落在一座路亭、一个宝箱，盖一个章：倍数 +{0}、+{1}。',
      'Stamped at each work you land on, +{0} multiplier, and at each chest, +{1}.',
    ),
    triggers: [
      { on: 'land', tile: 'work', effects: [mult(0.15)] },
      { on: 'land', tile: 'chest', effects: [mult(0.3)] },
    ],
  },
  {
    id: 'abacus',
    later: true,
    name: t('算盘', 'Abacus'),
    line: t(
      '到站算总账：每发动过一次路亭，倍数 ×{0}。',
      'Totted up on arrival: multiplier ×{0} for each time a work went off.',
    ),
    triggers: [{ on: 'deliver', per: 'stops', effects: [times(1.05)] }],
  },
  {
    id: 'treasureBowl',
    name: t('聚宝盆', 'Treasure Bowl'),
    line: t('每开一个宝箱，底钱 +{0}%。', 'Each chest landed on: +{0}% base.'),
    triggers: [{ on: 'land', tile: 'chest', effects: [base(30)] }],
  },
  {
    id: 'steelyard',
    name: t('戥子', 'Steelyard'),
    line: t(
      '落脚的格子与上一格不同，又不是平路：倍数 +{0}。',
      'Land on a tile unlike the last, and not open road: +{0} multiplier.',
    ),
    triggers: [{ on: 'land', if: { measure: 'change', least: 1 }, effects: [mult(0.16)] }],
  },
  {
    id: 'fiveThreads',
    later: true,
    name: t('五色丝', 'Five-Colour Thread'),
    line: t(
      '一趟踩过五种格子，到站倍数 ×{0}。',
      'Land on five kinds of tile in one trip: multiplier ×{0} on arrival.',
    ),
    triggers: [{ on: 'deliver', if: { measure: 'variety', least: 5 }, effects: [times(2.3)] }],
  },
  {
    id: 'almsBowl',
    name: t('钵盂', 'Alms Bowl'),
    line: t('每逢奇遇化一次缘：底钱 +{0}%。', 'Begs at each event: +{0}% base.'),
    triggers: [{ on: 'land', tile: 'event', effects: [base(28)] }],
  },
  {
    id: 'strongbox',
    name: t('扑满', 'Clay Money Pot'),
    line: t(
      '口小肚大：倍数每次只洒一半那么多；出发时先 +{0}。',
      'A spill loses half as much, and the multiplier starts at +{0}.',
    ),
    modifiers: [{ stat: 'spill', times: 0.5 }],
    triggers: [{ on: 'setOut', effects: [mult(0.3)] }],
  },
  {
    id: 'goldToad',
    name: t('三足金蟾', 'Money Toad'),
    line: t('五格平路变成宝箱。', 'Five open tiles become chests.'),
    turns: [{ from: 'plain', to: 'chest', most: 5 }],
  },
  {
    id: 'keyRing',
    later: true,
    name: t('钥匙串', 'Ring of Keys'),
    line: t(
      '开过宝箱，四格之内有路亭，就直接过去；底钱 +{0}%。',
      'From a chest, go straight to a work within four tiles. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'chest', effects: [base(30), carryTo('work', 4)] }],
  },
  {
    id: 'fortuneSticks',
    name: t('签筒', 'Fortune Sticks'),
    line: t(
      '看得出奇遇的吉凶；接连落在奇遇上，从第二格起，每格倍数 +{0}。',
      'Shows what each event is. Land on them in a row: +{0} multiplier from the second on.',
    ),
    modifiers: [{ stat: 'seesEvents', add: 1 }],
    triggers: [{ on: 'land', tile: 'event', if: { measure: 'streak', least: 2 }, effects: [mult(0.8)] }],
  },
  {
    id: 'inspectorTag',
    later: true,
    name: t('巡察腰牌', 'Inspector’s Badge'),
    line: t(
      '挪步落到路亭上，它多发动一次；倍数 +{0}。',
      'Nudge onto a work, and it goes off once more. +{0} multiplier.',
    ),
    triggers: [
      { on: 'land', tile: 'work', if: { measure: 'nudged', least: 1 }, effects: [mult(0.45), SET_OFF] },
    ],
  },
  {
    id: 'hellMoney',
    cursed: true,
    name: t('冥钞', 'Hell Money'),
    line: t(
      '陷阱也收买得动：踩上先让倍数 ×{0}，再洒。三格平路变成陷阱。',
      'Even a trap can be bribed: multiplier ×{0} before it spills. Three open tiles become traps.',
    ),
    turns: [{ from: 'plain', to: 'trap', most: 3 }],
    triggers: [{ on: 'land', tile: 'trap', effects: [times(2.3)] }],
  },
];

/** 法器. They hang on the belt, and act for the ruler alone. */
export const RELICS: readonly Piece[] = (
  [
    ['red', RED],
    ['teal', TEAL],
    ['gold', GOLD],
  ] as const
).flatMap(([colour, relics]) => relics.map((relic): Piece => ({ ...relic, colour, place: 'belt' })));
