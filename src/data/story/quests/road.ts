import { gain, give } from '../../effects';
import { t } from '../../text';
import { tally, type SideQuest } from '../types';

export const ROAD_QUESTS = {
  lostSouls: {
    name: t('迷路的魂魄', 'The Lost Souls'),
    giver: 'mengpo',
    request: t(
      '有三碗汤盛出来好些天了，人还在迷魂林里打转。去把他们找回来。',
      'I have three bowls going cold, and their owners are walking in circles in the Lost Forest. Fetch them.',
    ),
    thanks: t(
      '他们喝完头一句话是“这是哪儿”。跟喝之前一样。',
      'The first thing they said afterwards was “Where am I?” Same as before.',
    ),
    errand: { tally: 'forestStrays', times: 3 },
    rewards: [give('mist_wood', 3), give('river_jade', 2)],
    needs: [tally('yellowSpringsRuns', 10)],
  },
  haunting: {
    name: t('恶鬼作祟', 'A Haunting'),
    giver: 'blackWuchang',
    request: t(
      '黄泉路。吊死鬼。学老白伸舌头，还学得不像。',
      'Yellow Springs Road. A hanged ghost. Does impressions of White. Badly.',
    ),
    thanks: t('爪子归你。', 'Keep the claws.'),
    errand: { ghost: 'hangedGhost', times: 1 },
    rewards: [give('ghost_claws')],
    needs: [],
  },
  sixes: {
    name: t('六六大顺', 'Lucky Sixes'),
    giver: 'whiteWuchang',
    request: t(
      '我跟老黑打赌，说你手气好。我押的是他的帽子，他还不知道。',
      'I’ve bet Black that you’re lucky with dice. I staked his hat. He doesn’t know.',
    ),
    thanks: t('赢啦！他把他的帽子输给了他自己。', 'We won! He now owes himself a hat.'),
    errand: { tally: 'sixes', times: 8 },
    rewards: [give('dice_swift', 3), gain('coins', 400)],
    needs: [],
  },
  hotSoup: {
    name: t('趁热', 'While It’s Hot'),
    giver: 'mengpo',
    request: t(
      '汤凉了就只能忘一半，忘一半最难受。叫他们早点到。',
      'Cold soup only makes you forget half, and half is the worst amount. Get them here early.',
    ),
    thanks: t('这才像话。你也来碗茶，茶不忘事。', 'That’s more like it. Have some tea. It’s only tea.'),
    errand: { tally: 'earlyRuns', times: 3 },
    rewards: [give('nether_tea', 3), gain('reputation', 30)],
    needs: [],
  },
  stamps: {
    name: t('官样文章', 'Proper Channels'),
    giver: 'judge',
    request: t(
      '官道的关卡三个月没盖过章，印泥都干了。请大人去让他们盘查几回。',
      'The checkpoint on the Official Road has had nothing to stamp for months. Do go and be inspected.',
    ),
    thanks: t('关吏激动得把自己的手也盖了。', 'The officer was so moved that he stamped his own hand.'),
    errand: { tally: 'officialLanes', times: 3 },
    rewards: [gain('coins', 600), gain('reputation', 40)],
    needs: [],
  },
  survey: {
    name: t('野径图', 'Mapping the Wild Path'),
    giver: 'horseFace',
    request: t(
      '野径的地图是老牛画的，他把好吃的草都标上了，路没标。',
      'Ox drew our map of the Wild Path. It shows all the best grass and none of the path.',
    ),
    thanks: t('原来那儿是悬崖。怪不得草那么好。', 'So that’s a cliff. No wonder the grass was untouched.'),
    errand: { tally: 'wildLanes', times: 3 },
    rewards: [give('ghost_iron', 4), gain('exp', 600)],
    needs: [],
  },
  dare: {
    name: t('谁怕谁', 'A Dare'),
    giver: 'oxHead',
    request: t(
      '老马说没人敢走两趟血路。我说大人敢。大人，您敢吧？',
      'Horse says nobody would take the Blood Road twice. I said you would. You would, wouldn’t you, chief?',
    ),
    thanks: t('我就知道！我自己是不敢的。', 'Knew it! I wouldn’t, myself.'),
    errand: { tally: 'bloodLanes', times: 2 },
    rewards: [give('thunder_talisman', 2), gain('coins', 800)],
    needs: [tally('deliveries', 6)],
  },
  lostStock: {
    name: t('货郎的箱子', 'Fallen off a Cart'),
    giver: 'peddler',
    request: t(
      '小的担子漏了，路上那些箱子其实都是……算了，您开着，帮我看看有没有一只袜子。',
      'My cart has a hole in it. Those chests on the road are actually... never mind. Keep what you find, but look out for a sock.',
    ),
    thanks: t(
      '袜子没找着？那这一只也给您吧，里头有钱。',
      'No sock? Then you may as well have the other. My savings are in it.',
    ),
    errand: { tally: 'chests', times: 6 },
    rewards: [give('coin_string'), gain('reputation', 30)],
    needs: [],
  },
  backlog: {
    name: t('积案', 'The Backlog'),
    giver: 'judge',
    request: t(
      '待审的卷宗已经堆成了承重墙。请大人从不承重的那头审起。',
      'The pending files have become a load-bearing wall. Kindly start from the other end.',
    ),
    thanks: t('下官七十年来头一回看见了窗户。', 'I have just discovered that my office has a window.'),
    errand: { tally: 'judgements', times: 6 },
    rewards: [gain('prestige', 8), gain('exp', 800)],
    needs: [],
  },
  kindness: {
    name: t('顺手的事', 'While You’re Passing'),
    giver: 'mengpo',
    request: t(
      '路边那些不肯走的，多半只差一句话。你顺手帮帮。',
      'Most of the ones who won’t move on only need a word. See to a few, as you’re passing.',
    ),
    thanks: t(
      '他们到我这儿的时候都在笑。汤都省了半勺。',
      'They were smiling when they got to me. I used half the soup.',
    ),
    errand: { tally: 'goodDeeds', times: 4 },
    rewards: [gain('yinde', 40), give('pill_mend', 2)],
    needs: [],
  },
  strayServants: {
    name: t('纸人罢工', 'Paper Unrest'),
    giver: 'whiteWuchang',
    request: t(
      '阳间烧下来的纸人越来越多，主人却只有那么几个。它们现在拦路逼人当主人。',
      'They keep burning paper servants, and there aren’t enough masters to go round. They’ve started taking them by force.',
    ),
    thanks: t(
      '剩下的纸我给你糊了件衣裳，还挺结实。',
      'I’ve pasted the leftovers into a suit for you. It’s tougher than it looks.',
    ),
    errand: { ghost: 'paperMan', times: 3 },
    rewards: [give('paper_armor')],
    needs: [tally('deliveries', 8)],
  },
  missingLadle: {
    name: t('谁偷了汤勺', 'The Missing Ladle'),
    giver: 'mengpo',
    request: t(
      '有个饿鬼吞了我的汤勺。不知道是哪一个，你挨个问。',
      'A hungry ghost has swallowed my ladle. I don’t know which. Ask them all.',
    ),
    thanks: t('怪不得它不记得吞过。', 'No wonder it couldn’t remember doing it.'),
    errand: { ghost: 'hungryGhost', times: 3 },
    rewards: [give('river_water', 3), gain('coins', 500)],
    needs: [],
  },
  footwork: {
    name: t('步法', 'Footwork'),
    giver: 'blackWuchang',
    request: t('骰子是命。脚是你的。', 'The die is fate. The feet are yours.'),
    thanks: t('嗯。', 'Mm.'),
    errand: { tally: 'nudges', times: 10 },
    rewards: [give('incense_stick', 2), gain('exp', 500)],
    needs: [],
  },
  foxDebts: {
    name: t('树叶钱', 'Paid in Leaves'),
    giver: 'peddler',
    request: t(
      '迷魂林的狐狸买了我一担胭脂，天一亮，银子全成了树叶。',
      'The foxes in the Lost Forest bought all my rouge, and by morning the silver had turned to leaves.',
    ),
    thanks: t(
      '这回给的是真的。我咬过了，不是叶子味。',
      'This lot is real. I bit it, and it doesn’t taste of salad.',
    ),
    errand: { ghost: 'foxSpirit', times: 2 },
    rewards: [gain('coins', 3000), gain('reputation', 40)],
    needs: [tally('lostForestRuns', 1)],
  },
} satisfies Record<string, SideQuest>;
