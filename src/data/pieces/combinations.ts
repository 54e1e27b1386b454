import { gain, type Effect } from '../effects';
import type { Trigger } from '../road/triggers';
import { t } from '../text';
import { base, carry, carryTo, mult, times, WARD } from './shorthand';
import type { Combination } from './types';

const visit = (...effects: Effect[]): Trigger[] => [{ on: 'visit', effects }];

/** Each adds to what its `work` does. */
export const COMBINATIONS: readonly Combination[] = [
  {
    id: 'ghostMarket',
    work: 'earthShrine',
    beside: 'grave',
    between: true,
    name: t('鬼市', 'Ghost Market'),
    line: t(
      '两坟夹一庙，半夜开市：路过底钱 +{0}%，落脚倍数 ×{1}。',
      'A shrine between two graves opens at midnight: +{0}% base to pass, multiplier ×{1} to land.',
    ),
    triggers: [{ on: 'pass', effects: [base(40)] }, ...visit(times(1.3))],
  },
  {
    id: 'teaMoney',
    work: 'tollhouse',
    beside: 'teaStall',
    name: t('茶钱', 'Tea Money'),
    line: t(
      '税吏喝了茶，不用排队；底钱再 +{0}%。',
      'The collector has had his tea, and gives you the turn back. +{0}% base.',
    ),
    triggers: visit(base(20), { type: 'burn', turns: -1 }),
  },
  {
    id: 'graveWatch',
    work: 'grave',
    beside: 'zhongKuiTemple',
    name: t('镇墓', 'Grave Watch'),
    line: t(
      '钟馗看着坟：两格之内每打倒一只鬼，倍数 +{0}。',
      'Zhong Kui minds the grave: +{0} multiplier for each ghost felled within two tiles.',
    ),
    triggers: [{ on: 'kill', near: true, effects: [mult(0.4)] }],
  },
  {
    id: 'armoury',
    work: 'drillGround',
    beside: 'smithy',
    name: t('武库', 'Armoury'),
    line: t('校场多发一道护符；底钱 +{0}%。', 'The parade ground issues a second ward. +{0}% base.'),
    triggers: visit(WARD, base(40)),
  },
  {
    id: 'alarm',
    work: 'beacon',
    beside: 'drumTower',
    name: t('告急', 'Alarm'),
    line: t(
      '烽火连着鼓声：路过烽火台，倍数也 +{0}。',
      'Fire and drum together: even passing the beacon gives +{0} multiplier.',
    ),
    triggers: [{ on: 'pass', effects: [mult(0.25)] }],
  },
  {
    id: 'lastMeal',
    work: 'scaffold',
    beside: 'inn',
    name: t('断头饭', 'Last Meal'),
    line: t(
      '法场管饭：回复三成生命，底钱 +{0}%。',
      'The scaffold serves dinner: heals three tenths, and +{0}% base.',
    ),
    triggers: visit({ type: 'heal', share: 0.3 }, base(50)),
  },
  {
    id: 'farrier',
    work: 'postHouse',
    beside: 'smithy',
    name: t('钉马掌', 'Farrier'),
    line: t('新马掌：驿站每一点，底钱 +{0}%。', 'New shoes: the post house gives +{0}% base a pip.'),
    triggers: [{ on: 'visit', per: 'pips', effects: [base(10)] }],
  },
  {
    id: 'urgentDispatch',
    work: 'postHouse',
    beside: 'milestone',
    name: t('八百里加急', 'Urgent Dispatch'),
    line: t('驿站讨回一回合的香；倍数 +{0}。', 'The post house wins back a turn. +{0} multiplier.'),
    triggers: visit(mult(0.3), { type: 'burn', turns: -1 }),
  },
  {
    id: 'lanternFair',
    work: 'lanternPost',
    beside: 'stage',
    name: t('灯会', 'Lantern Fair'),
    line: t('谁路过天灯杆都看一眼：倍数 +{0}。', 'Everyone who passes the mast looks up: +{0} multiplier.'),
    triggers: [{ on: 'pass', effects: [mult(0.2)] }],
  },
  {
    id: 'avenue',
    work: 'lanternPost',
    beside: 'lanternPost',
    between: true,
    name: t('灯街', 'Avenue of Lights'),
    line: t(
      '三杆成街：路过中间那杆，倍数 ×{0}。',
      'Three masts make a street: pass the middle one for multiplier ×{0}.',
    ),
    triggers: [{ on: 'pass', effects: [times(1.25)] }],
  },
  {
    id: 'teaHouse',
    work: 'teaStall',
    beside: 'stage',
    name: t('茶园', 'Tea and Opera'),
    line: t('边喝边听：茶棚倍数 +{0}。', 'A song with your cup: the tea stall gives +{0} multiplier.'),
    triggers: visit(mult(0.4)),
  },
  {
    id: 'fairWind',
    work: 'windPavilion',
    beside: 'plankWalk',
    name: t('顺风', 'Fair Wind'),
    line: t('快哉亭把你吹到五格之内的下一座路亭。', 'The pavilion blows you on to a work within five tiles.'),
    triggers: visit(carryTo('work', 5)),
  },
  {
    id: 'longFarewell',
    work: 'milestone',
    beside: 'windPavilion',
    name: t('十里长亭', 'Long Farewell'),
    line: t(
      '送了又送：里堠再送你一格；底钱 +{0}%。',
      'Seen off once more: the milestone sends you on a tile. +{0}% base.',
    ),
    triggers: visit(base(25), carry(1)),
  },
  {
    id: 'tollRoad',
    work: 'plankWalk',
    beside: 'tollhouse',
    name: t('买路钱', 'Toll Road'),
    line: t(
      '栈道也收钱：这一掷每连一环，底钱 +{0}%。',
      'The plank walk charges too: +{0}% base for each link in the chain.',
    ),
    triggers: [{ on: 'visit', per: 'chain', effects: [base(25)] }],
  },
  {
    id: 'graveGoods',
    work: 'pawnshop',
    beside: 'grave',
    name: t('销赃', 'Grave Goods'),
    line: t('当铺不问来路：底钱 +{0}%。', 'The pawnshop asks no questions: +{0}% base.'),
    triggers: visit(base(35)),
  },
  {
    id: 'moneyStreet',
    work: 'pawnshop',
    beside: 'tollhouse',
    name: t('钱庄', 'Counting House'),
    line: t(
      '此前每发动过一次路亭，当铺倍数 +{0}，最多五次。',
      'The pawnshop gives +{0} multiplier for each time a work has gone off, up to five.',
    ),
    triggers: [{ on: 'visit', per: 'stops', upTo: 5, effects: [mult(0.1)] }],
  },
  {
    id: 'templeFair',
    work: 'stage',
    beside: 'earthShrine',
    name: t('社戏', 'Temple Fair'),
    line: t(
      '唱给土地听，单数也能看：戏台底钱 +{0}%。',
      'Sung for the god, so anyone may watch: the stage gives +{0}% base.',
    ),
    triggers: visit(base(25)),
  },
  {
    id: 'blackInn',
    work: 'inn',
    beside: 'grave',
    name: t('黑店', 'Cutthroat Inn'),
    line: t(
      '快客也留下：掷四点以上来的，客栈倍数 +{0}。',
      'The fast are kept too: the inn gives +{0} multiplier on a four or more.',
    ),
    triggers: [{ on: 'visit', if: { measure: 'pips', least: 4 }, effects: [mult(0.65)] }],
  },
  {
    id: 'earlyCall',
    work: 'inn',
    beside: 'drumTower',
    name: t('五更鼓', 'Early Call'),
    line: t(
      '鼓声催客起：回 20 点体力，下一掷多两点。',
      'The drum gets guests up: 20 stamina, and two more pips on the next roll.',
    ),
    triggers: visit(gain('stamina', 20), { type: 'boost', pips: 2 }),
  },
  {
    id: 'victoryParade',
    work: 'drillGround',
    beside: 'beacon',
    name: t('凯旋', 'Victory Parade'),
    line: t(
      '校场两格之内打赢一仗，倍数 ×{0}。',
      'Win a fight within two tiles of the parade ground: multiplier ×{0}.',
    ),
    triggers: [{ on: 'win', near: true, effects: [times(1.25)] }],
  },
];
