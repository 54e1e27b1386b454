import { t } from '../text';
import { base, carry, carryTo, mult, times, WARD } from './shorthand';
import type { Piece } from './types';

/** 路亭. A `visit` is a landing on one, or whatever else sets it off. They act for the ruler and every courier. */
const ALL: readonly Omit<Piece, 'place'>[] = [
  {
    id: 'zhongKuiTemple',
    colour: 'red',
    draws: 'fight',
    name: t('钟馗庙', 'Zhong Kui’s Temple'),
    line: t(
      '把恶鬼引到两旁；两格之内每打倒一只，赏底钱 +{0}%。',
      'Draws ghosts to both sides. A bounty of +{0}% base on each felled within two tiles.',
    ),
    triggers: [{ on: 'kill', near: true, effects: [base(35)] }],
  },
  {
    id: 'grave',
    colour: 'red',
    name: t('荒坟', 'Unmarked Grave'),
    line: t('掘一锹：伤一成生命，底钱 +{0}%。', 'Dig: lose a tenth of your health, for +{0}% base.'),
    triggers: [{ on: 'visit', effects: [{ type: 'heal', share: -0.1 }, base(30)] }],
  },
  {
    id: 'drillGround',
    colour: 'red',
    name: t('校场', 'Parade Ground'),
    line: t(
      '领一道护符；此前每打倒一只鬼，倍数 +{0}，最多六只。',
      'Gives a ward, and +{0} multiplier for each ghost felled so far, up to six.',
    ),
    triggers: [
      { on: 'visit', effects: [WARD] },
      { on: 'visit', per: 'kills', upTo: 6, effects: [mult(0.2)] },
    ],
  },
  {
    id: 'beacon',
    colour: 'red',
    name: t('烽火台', 'Beacon'),
    line: t(
      '五格之内有恶鬼，就送你过去；倍数 +{0}。',
      'Sends you to a fight within five tiles. +{0} multiplier.',
    ),
    triggers: [{ on: 'visit', effects: [mult(0.2), carryTo('fight', 5)] }],
  },
  {
    id: 'smithy',
    colour: 'red',
    name: t('铁铺', 'Smithy'),
    line: t('掷单数来的，打一锤：倍数 +{0}。', 'Serves those who rolled odd: +{0} multiplier.'),
    triggers: [{ on: 'visit', if: { measure: 'odd', least: 1 }, effects: [mult(0.5)] }],
  },
  {
    id: 'scaffold',
    colour: 'red',
    cursed: true,
    name: t('法场', 'Scaffold'),
    line: t('此前打倒过三只鬼的，倍数 ×{0}。', 'For those who have felled three ghosts: multiplier ×{0}.'),
    triggers: [{ on: 'visit', if: { measure: 'kills', least: 3 }, effects: [times(1.35)] }],
  },

  {
    id: 'teaStall',
    colour: 'teal',
    name: t('茶棚', 'Tea Stall'),
    line: t('送你两格，那一格照算；底钱 +{0}%。', 'Sends you on two tiles, to land there too. +{0}% base.'),
    triggers: [{ on: 'visit', effects: [base(8), carry(2)] }],
  },
  {
    id: 'postHouse',
    colour: 'teal',
    name: t('驿站', 'Post House'),
    line: t(
      '换匹马：掷了几点，再送几格；倍数 +{0}。',
      'A fresh horse takes you as far again as you rolled. +{0} multiplier.',
    ),
    triggers: [
      { on: 'visit', effects: [mult(0.14)] },
      { on: 'visit', per: 'pips', effects: [carry(1)] },
    ],
  },
  {
    id: 'lanternPost',
    colour: 'teal',
    name: t('天灯杆', 'Lantern Mast'),
    line: t(
      '不必停：掷四点以上从它身边过，底钱 +{0}%。',
      'No need to stop: pass it on a roll of four or more, for +{0}% base.',
    ),
    triggers: [{ on: 'pass', if: { measure: 'pips', least: 4 }, effects: [base(20)] }],
  },
  {
    id: 'windPavilion',
    colour: 'teal',
    name: t('快哉亭', 'Windy Pavilion'),
    line: t('来得越快越好：每一点，倍数 +{0}。', 'The faster you come the better: +{0} multiplier a pip.'),
    triggers: [{ on: 'visit', per: 'pips', effects: [mult(0.08)] }],
  },
  {
    id: 'plankWalk',
    later: true,
    colour: 'teal',
    name: t('栈道', 'Plank Walk'),
    line: t('五格之内还有路亭，就把你送过去。', 'Carries you to the next work within five tiles.'),
    triggers: [{ on: 'visit', effects: [carryTo('work', 5)] }],
  },
  {
    id: 'milestone',
    later: true,
    colour: 'teal',
    name: t('里堠', 'Milestone'),
    line: t(
      '这一掷已经连了几环，倍数就加几个 {0}。',
      '+{0} multiplier for each link in this roll’s chain so far.',
    ),
    triggers: [{ on: 'visit', per: 'chain', effects: [mult(0.3)] }],
  },

  {
    id: 'tollhouse',
    colour: 'gold',
    name: t('税亭', 'Tollhouse'),
    line: t('排队一回合，底钱 +{0}%。', 'Queue for a turn, and gain +{0}% base.'),
    triggers: [{ on: 'visit', effects: [base(40), { type: 'burn', turns: 1 }] }],
  },
  {
    id: 'earthShrine',
    later: true,
    colour: 'gold',
    doubles: true,
    name: t('土地庙', 'Earth God’s Shrine'),
    line: t(
      '邻居给的底钱与倍数都加一倍；自己却招怨，落脚伤两成生命。',
      'Doubles what its neighbours add. It breeds grudges: landing costs a fifth of your health.',
    ),
    triggers: [{ on: 'visit', effects: [{ type: 'heal', share: -0.2 }] }],
  },
  {
    id: 'pawnshop',
    colour: 'gold',
    name: t('当铺', 'Pawnshop'),
    line: t('利滚利：倍数 ×{0}。', 'Interest on interest: multiplier ×{0}.'),
    triggers: [{ on: 'visit', effects: [times(1.12)] }],
  },
  {
    id: 'drumTower',
    later: true,
    colour: 'gold',
    name: t('鼓楼', 'Drum Tower'),
    line: t('一通鼓，两格之内的路亭都发动。', 'One roll of the drum sets off every work within two tiles.'),
    triggers: [{ on: 'visit', effects: [{ type: 'setOff', works: 'neighbours' }] }],
  },
  {
    id: 'inn',
    colour: 'gold',
    name: t('客栈', 'Inn'),
    line: t(
      '只留慢客：掷三点以内来的，回三成生命，底钱 +{0}%。',
      'Takes in those who rolled three or less: heals three tenths, and +{0}% base.',
    ),
    triggers: [
      { on: 'visit', if: { measure: 'pips', most: 3 }, effects: [base(40), { type: 'heal', share: 0.3 }] },
    ],
  },
  {
    id: 'stage',
    colour: 'gold',
    draws: 'event',
    name: t('戏台', 'Opera Stage'),
    line: t(
      '两旁总有奇遇。好事成双：掷双数来的，倍数 +{0}。',
      'Draws events to both sides, and plays for those who rolled even: +{0} multiplier.',
    ),
    triggers: [{ on: 'visit', if: { measure: 'odd', most: 0 }, effects: [mult(0.5)] }],
  },
];

export const WORKS: readonly Piece[] = ALL.map((piece) => ({ ...piece, place: 'road' }));
