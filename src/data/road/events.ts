import { count, gain, give, type Effect } from '../effects';
import { t } from '../text';
import { PETITIONS } from '../ventures/petitions';
import { ENCOUNTERS } from './encounters';
import type { EventDef, EventOption } from './types';

const WARES: readonly Effect[] = [give('dice_swift'), give('nether_tea'), give('pill_mend')];
const WARES_PRICE = 300;

const walkOn: EventOption = {
  label: t('离开', 'Walk on'),
  text: t('你拢了拢灯笼，继续赶路。', 'You steady the lantern and walk on.'),
  effects: [],
};

const buyWares = (coins: number): EventOption => ({
  label: t('买下', 'Buy'),
  cost: { coins },
  text: t('他数了两遍钱，才松开包袱。', 'He counts the coins twice before he lets go of the bundle.'),
  effects: WARES,
});

/** The fifteen events whose chances 运气, 阴德 and 业障 act on. */
export const CORE_EVENTS: readonly EventDef[] = [
  {
    id: 'honestFind',
    kind: 'good',
    chance: 0.05,
    name: t('拾金不昧', 'An Honest Find'),
    text: t(
      '你把路边的钱袋还给失主，他非要重谢。',
      'You return a dropped purse, and its owner insists on a reward.',
    ),
    effects: [gain('coins', 500), count('goodDeeds')],
  },
  {
    id: 'soulJoins',
    kind: 'good',
    chance: 0.03,
    name: t('魂魄相助', 'A Willing Soul'),
    text: t(
      '一个游魂替你扶正了灯，顺势跟进了队伍。',
      'A wanderer straightens your lantern, and falls in behind.',
    ),
    effects: [{ type: 'cargo', change: 1 }],
  },
  {
    id: 'immortalGuide',
    kind: 'good',
    chance: 0.02,
    name: t('仙人指路', 'An Immortal Points'),
    text: t('云里伸出一根拂尘，指了条近路。', 'A whisk reaches out of a cloud and points to a short cut.'),
    effects: [{ type: 'boost', pips: 3 }],
  },
  {
    id: 'wonder',
    kind: 'good',
    chance: 0.01,
    name: t('冥界奇遇', 'A Wonder of the Dark'),
    text: t('花丛让开一条缝，里面有东西在发光。', 'The lilies part, and something between them shines.'),
    effects: [{ type: 'drop', table: 'wonder' }],
  },
  {
    id: 'windfall',
    kind: 'good',
    chance: 0.005,
    name: t('天降横财', 'A Windfall'),
    text: t(
      '阳间有人烧纸写错了名字，漫天都是你的。',
      'Someone above burnt a fortune under the wrong name: yours.',
    ),
    effects: [gain('coins', 5000)],
  },
  {
    id: 'straySoul',
    kind: 'choice',
    chance: 0.06,
    name: t('迷途魂魄', 'A Lost Soul'),
    text: t(
      '一个魂魄在原地打转，问你家在哪边。',
      'A soul is walking in circles. It asks you which way is home.',
    ),
    options: [
      {
        label: t('帮助指引', 'Show it the way'),
        cost: { stamina: 5 },
        text: t(
          '你陪它走了一段，直到它看见桥头的灯。',
          'You walk with it until it can see the lamps on the bridge.',
        ),
        effects: [gain('yinde', 10), count('goodDeeds')],
      },
      {
        label: t('无视', 'Ignore it'),
        text: t('问话声在身后渐渐小了。', 'The question fades behind you.'),
        effects: [],
      },
    ],
  },
  {
    id: 'greedyMerchant',
    kind: 'choice',
    chance: 0.04,
    name: t('贪婪商人', 'A Greedy Merchant'),
    usual: 1,
    text: t(
      '商人抖开包袱：加速骰、冥茶、回魂丹，概不零卖。',
      'A merchant shakes out a bundle: a Swift Die, tea and a pill. All or nothing.',
    ),
    options: [
      buyWares(WARES_PRICE),
      {
        label: t('讨价还价', 'Haggle'),
        text: t('你说前头那家便宜得多。', 'You mention a much cheaper stall up the road.'),
        effects: [
          {
            type: 'chance',
            odds: 0.4,
            perLuck: 0.02,
            win: {
              text: t('他咬咬牙，答应八折。', 'He grinds his teeth and takes a fifth off.'),
              effects: [{ type: 'event', event: 'bargain' }],
            },
            lose: { text: t('他卷起包袱就走了。', 'He rolls up his bundle and leaves.'), effects: [] },
          },
        ],
      },
    ],
  },
  {
    id: 'ancientRuin',
    kind: 'choice',
    chance: 0.03,
    name: t('古老遗迹', 'An Ancient Ruin'),
    text: t(
      '半座石门陷在土里，比地府还老。',
      'Half a stone gate is sunk in the earth. It is older than the underworld.',
    ),
    options: [
      {
        label: t('探索', 'Explore'),
        text: t('你侧身挤了进去。', 'You squeeze inside.'),
        effects: [
          {
            type: 'chance',
            odds: 0.55,
            perLuck: 0.01,
            win: {
              text: t('供桌上的东西还没人动过。', 'No one has touched what lies on the altar.'),
              effects: [
                { type: 'loot', coins: 150 },
                { type: 'drop', table: 'lostForest' },
              ],
            },
            lose: {
              text: t('地砖一沉，你连滚带爬才出来。', 'A flagstone sinks, and you barely scramble out.'),
              effects: [gain('stamina', -20), { type: 'heal', share: -0.15 }],
            },
          },
        ],
      },
      walkOn,
    ],
  },
  {
    id: 'hermit',
    kind: 'choice',
    chance: 0.02,
    name: t('修行高人', 'A Hermit'),
    usual: 2,
    text: t(
      '一位老者坐在半空，问你是想听，还是想打。',
      'An old man sitting on thin air asks whether you would rather listen or fight.',
    ),
    options: [
      {
        label: t('请教', 'Ask for a lesson'),
        cost: { coins: 300 },
        text: t('他只说了三句，你想了一路。', 'He says three things, and you think about them all the way.'),
        effects: [gain('exp', 1000)],
      },
      {
        label: t('切磋', 'Spar for his book'),
        text: t('他把一卷书放在石头上，站了起来。', 'He sets a book on a stone and stands up.'),
        effects: [{ type: 'fight', enemies: ['hermit'], prize: [{ type: 'drop', table: 'book' }] }],
      },
      walkOn,
    ],
  },
  {
    id: 'karmicTurn',
    kind: 'choice',
    chance: 0.01,
    name: t('因果循环', 'The Turn of Karma'),
    usual: 2,
    text: t(
      '路中间立着一杆秤，一头是钱，一头是你。',
      'A balance stands in the road, with coins in one pan and you in the other.',
    ),
    options: [
      {
        label: t('救赎', 'Atone'),
        cost: { coins: 1000 },
        text: t('秤杆抬起，肩上轻了。', 'The beam lifts, and so does a weight on your shoulders.'),
        effects: [{ type: 'redeem', amount: 50 }, count('goodDeeds')],
      },
      {
        label: t('沉沦', 'Sink'),
        text: t('钱很沉，你也是。', 'The coins are heavy. So are you.'),
        effects: [gain('coins', 1000), gain('yezhang', 20)],
      },
      walkOn,
    ],
  },
  {
    id: 'ambush',
    kind: 'bad',
    chance: 0.08,
    name: t('恶鬼拦路', 'Ambush'),
    text: t('灯火一矮，路被堵住了。', 'The flame dips. Something is blocking the road.'),
    effects: [{ type: 'fight' }],
  },
  {
    id: 'lostWay',
    kind: 'bad',
    chance: 0.05,
    name: t('迷失方向', 'Lost in the Mist'),
    text: t('这块石碑，你刚才好像见过。', 'You have a feeling that you passed this stone already.'),
    effects: [{ type: 'step', tiles: -2 }],
  },
  {
    id: 'exhaustion',
    kind: 'bad',
    chance: 0.04,
    name: t('体力透支', 'Worn Out'),
    text: t('阴风灌进骨头，腿像灌了铅。', 'The cold wind gets into your bones, and your legs turn to lead.'),
    effects: [gain('stamina', -30)],
  },
  {
    id: 'soulFlees',
    kind: 'bad',
    chance: 0.02,
    name: t('魂魄逃逸', 'A Soul Bolts'),
    text: t(
      '阳间有人喊了一声名字，它回头就跑。',
      'Someone above calls a name, and its owner turns and runs.',
    ),
    effects: [{ type: 'cargo', change: -1 }],
  },
  {
    id: 'quake',
    kind: 'bad',
    chance: 0.005,
    name: t('地震塌陷', 'The Road Caves In'),
    text: t('地底翻了个身，脚下的路塌了。', 'Something turns over far below, and the road gives way.'),
    sparedBy: {
      skill: 'reinforce',
      text: t('加固过的路基晃了晃，自己合上了。', 'The reinforced roadbed shudders and knits itself shut.'),
    },
    options: [
      {
        label: t('出钱修路', 'Pay for repairs'),
        cost: { coins: 200 },
        text: t('几个小鬼收了钱，转眼填平。', 'A few imps take the money and have it filled in no time.'),
        effects: [],
      },
      {
        label: t('绕过去', 'Climb around'),
        text: t('你们贴着裂口挪了很久。', 'It takes a long while to edge along the crack.'),
        effects: [{ type: 'burn', turns: 2 }, { type: 'break' }],
      },
    ],
  },
];

const SEQUELS: readonly EventDef[] = [
  {
    id: 'bargain',
    kind: 'sequel',
    name: t('八折', 'A Fifth Off'),
    usual: 1,
    text: t(
      '“就这一回，”商人说，“别告诉别的鬼。”',
      '“Just this once,” says the merchant. “Don’t tell the other dead.”',
    ),
    options: [buyWares(WARES_PRICE * 0.8), walkOn],
  },
];

export const EVENTS: ReadonlyMap<string, EventDef> = new Map(
  [...CORE_EVENTS, ...SEQUELS, ...PETITIONS, ...ENCOUNTERS].map((event) => [event.id, event]),
);
