import { t } from '../text';
import { base, carry, carryTo, mult, SET_OFF, times, WARD } from './shorthand';
import type { Piece } from './types';

/** 刻纹. A carving's triggers only fire while its own face is being played, for the ruler and every courier. */
const ALL: readonly Omit<Piece, 'place'>[] = [
  {
    id: 'tiger',
    colour: 'red',
    name: t('虎纹', 'Tiger'),
    line: t(
      '遇鬼先下手，每一点打一下；底钱 +{0}%。',
      'Meet ghosts and strike first, once for each pip. +{0}% base.',
    ),
    triggers: [
      { on: 'fight', per: 'pips', effects: [{ type: 'blast', power: 0.25 }] },
      { on: 'fight', effects: [base(50)] },
    ],
  },
  {
    id: 'flame',
    colour: 'red',
    name: t('火纹', 'Flame'),
    line: t('每打倒一只鬼，倍数 +{0}。', 'Each ghost felled: +{0} multiplier.'),
    triggers: [{ on: 'kill', effects: [mult(0.5)] }],
  },
  {
    id: 'thunder',
    colour: 'red',
    name: t('雷纹', 'Thunder'),
    line: t(
      '落在平路上，惊起恶鬼；底钱 +{0}%。',
      'Land on open road and ghosts rise to meet you. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [base(45), { type: 'fight' }] }],
  },
  {
    id: 'taotie',
    colour: 'red',
    name: t('饕餮纹', 'Glutton'),
    line: t(
      '跳过的恶鬼，吞它一口：得一道护符，底钱 +{0}%。',
      'Bites each fight that it carries you over: a ward, and +{0}% base.',
    ),
    triggers: [{ on: 'pass', tile: 'fight', effects: [base(55), WARD] }],
  },
  {
    id: 'armour',
    colour: 'red',
    name: t('山文甲', 'Mail'),
    line: t(
      '落脚得一道护符，挡下一击；倍数 +{0}。',
      'Land to gain a ward, which stops one blow. +{0} multiplier.',
    ),
    triggers: [{ on: 'land', effects: [WARD, mult(0.15)] }],
  },
  {
    id: 'bloodstain',
    colour: 'red',
    cursed: true,
    name: t('血沁', 'Bloodstain'),
    line: t('打赢一仗，倍数 ×{0}。', 'Win a fight: multiplier ×{0}.'),
    triggers: [{ on: 'win', effects: [times(1.25)] }],
  },

  {
    id: 'cloud',
    colour: 'teal',
    rollsAgain: true,
    name: t('云纹', 'Cloud'),
    line: t('这一面同六点一样，可以再掷；倍数 +{0}。', 'This face rolls again, like a six. +{0} multiplier.'),
    triggers: [{ on: 'land', effects: [mult(0.1)] }],
  },
  {
    id: 'ripple',
    colour: 'teal',
    name: t('水纹', 'Ripple'),
    line: t(
      '落在平路上，再滑一格，又算一次落脚；倍数 +{0}。',
      'Land on open road and slide on a tile, to land again. +{0} multiplier.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [mult(0.4), carry(1)] }],
  },
  {
    id: 'crane',
    colour: 'teal',
    name: t('鹤纹', 'Crane'),
    line: t('每飞过一格平路，底钱 +{0}%。', 'Each open tile flown over: +{0}% base.'),
    triggers: [{ on: 'pass', tile: 'plain', effects: [base(10)] }],
  },
  {
    id: 'wind',
    colour: 'teal',
    name: t('风纹', 'Wind'),
    line: t(
      '落在平路上，讨回两回合的香；底钱 +{0}%。',
      'Land on open road and win back two turns of incense. +{0}% base.',
    ),
    triggers: [{ on: 'land', tile: 'plain', effects: [base(20), { type: 'burn', turns: -2 }] }],
  },
  {
    id: 'fret',
    later: true,
    colour: 'teal',
    mirrors: true,
    name: t('回纹', 'Meander'),
    line: t('对面刻着什么，这一面就学什么。', 'Does whatever is carved on the opposite face.'),
  },
  {
    id: 'lotus',
    colour: 'teal',
    name: t('莲纹', 'Lotus'),
    line: t(
      '落在平路上：连着第几格，底钱就加几个 {0}%，最多五个。',
      'Land on open road: +{0}% base for each open tile in a row, up to five.',
    ),
    triggers: [{ on: 'land', tile: 'plain', per: 'streak', upTo: 5, effects: [base(14)] }],
  },

  {
    id: 'coin',
    later: true,
    colour: 'gold',
    name: t('钱纹', 'Coin'),
    line: t('路过的路亭，也都发动。', 'Also sets off the works that you pass.'),
    triggers: [{ on: 'pass', tile: 'work', effects: [SET_OFF] }],
  },
  {
    id: 'ruyi',
    colour: 'gold',
    name: t('如意纹', 'Sceptre'),
    line: t(
      '路过的宝箱顺手打开：得些钱，底钱 +{0}%。',
      'Opens the chests that you pass: a few coins, and +{0}% base.',
    ),
    triggers: [{ on: 'pass', tile: 'chest', effects: [{ type: 'loot', coins: 45 }, base(75)] }],
  },
  {
    id: 'bat',
    colour: 'gold',
    name: t('蝠纹', 'Bat'),
    line: t(
      '落在奇遇上，倍数 +{0}；三格之内还有奇遇，就飞过去。',
      'Land on an event: +{0} multiplier, and flit to another within three tiles.',
    ),
    triggers: [{ on: 'land', tile: 'event', effects: [mult(0.9), carryTo('event', 3)] }],
  },
  {
    id: 'twinFish',
    later: true,
    colour: 'gold',
    name: t('双鱼纹', 'Twin Fish'),
    line: t('落脚的路亭，多发动一次。', 'The work that you land on goes off once more.'),
    triggers: [{ on: 'land', tile: 'work', effects: [SET_OFF] }],
  },
  {
    id: 'knot',
    colour: 'gold',
    name: t('盘长纹', 'Endless Knot'),
    line: t(
      '这一趟踩过几种格子，底钱就加几个 {0}%。',
      '+{0}% base for each kind of tile landed on this trip.',
    ),
    triggers: [{ on: 'land', per: 'variety', effects: [base(10)] }],
  },
  {
    id: 'tortoise',
    colour: 'gold',
    name: t('龟背纹', 'Tortoise'),
    line: t(
      '这一面不过两点：落脚歇一回合，倍数 +{0}。',
      'On a face of one or two: land, lose a turn, and gain +{0} multiplier.',
    ),
    triggers: [
      { on: 'land', if: { measure: 'pips', most: 2 }, effects: [mult(0.7), { type: 'burn', turns: 1 }] },
    ],
  },

  {
    id: 'smallChisel',
    colour: 'gold',
    cuts: [1, 2, 2, 3, 3, 4],
    name: t('小凿', 'Fine Chisel'),
    line: t(
      '把骰子改成 1 2 2 3 3 4：走得慢，停得多。',
      'Recuts the die to 1 2 2 3 3 4: slower, with more stops.',
    ),
  },
  {
    id: 'evenChisel',
    colour: 'gold',
    cuts: [2, 2, 2, 4, 4, 6],
    name: t('双凿', 'Even Chisel'),
    line: t('把骰子改成 2 2 2 4 4 6：全是双数。', 'Recuts the die to 2 2 2 4 4 6: all even.'),
  },
  {
    id: 'oddChisel',
    colour: 'red',
    cuts: [1, 3, 3, 3, 5, 5],
    name: t('单凿', 'Odd Chisel'),
    line: t('把骰子改成 1 3 3 3 5 5：全是单数。', 'Recuts the die to 1 3 3 3 5 5: all odd.'),
  },
  {
    id: 'sixChisel',
    colour: 'teal',
    cuts: [1, 2, 3, 4, 6, 6],
    name: t('六合凿', 'Chisel of Sixes'),
    line: t(
      '把骰子改成 1 2 3 4 6 6：两个六，都能再掷。',
      'Recuts the die to 1 2 3 4 6 6: both sixes roll again.',
    ),
  },
];

export const CARVINGS: readonly Piece[] = ALL.map((piece) => ({ ...piece, place: 'die' }));
