import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const MISERS: readonly Biography[] = [
  {
    id: 'riceMerchant',
    name: t('钱万斗', 'Qian Wandou'),
    line: t('荒年里胖了二十斤', 'Put on weight during the famine'),
    truth: 'wicked',
    plea: t('我开过粥棚！全县都看见了！', 'I ran a soup kitchen! The whole county saw it!'),
    lies: true,
    clues: [
      well('县志上记着他施粥', 'The county annals record his charity'),
      ill('他家的老鼠比别家的猫大', 'His mice were bigger than other people’s cats'),
      ill('粥棚只开了巡抚路过的那个上午', 'The kitchen was open for the one morning the governor rode by'),
    ],
    reveal: t(
      '他等米价再涨一文，等到米烂在仓里。',
      'He waited for the price to rise one more copper until the rice rotted.',
    ),
  },
  {
    id: 'miserSchool',
    name: t('铁公鸡武七', 'Wu the Skinflint'),
    line: t('一文钱掰成两半花', 'Could make one copper do for two'),
    truth: 'good',
    plea: t(
      '我的钱呢？烧给我的那些，点过数没有？',
      'Where’s my money? Has anyone counted what they burned for me?',
    ),
    lies: false,
    clues: [
      ill('他为半个馒头跟狗打过架', 'He once fought a dog for half a bun'),
      well('他不识字，却常在学堂窗外站着', 'He could not read, but often stood outside the school'),
      well('那学堂不收钱，没人知道东家是谁', 'The school charged nothing, and nobody knew who owned it'),
    ],
    reveal: t(
      '他攒了一辈子，就为了听那点念书声。',
      'He saved all his life for the sound of children reciting.',
    ),
  },
  {
    id: 'pawnbroker',
    name: t('当铺金掌柜', 'Pawnbroker Jin'),
    line: t('什么都是“虫吃鼠咬”', 'Found moth in everything, even jade'),
    truth: 'wicked',
    plea: t('童叟无欺，是小号的招牌。', 'Fair to young and old: it says so over my door.'),
    lies: true,
    clues: [
      well('他年年给庙里捐灯油', 'He gave the temple lamp oil every year'),
      ill('他有两杆秤', 'He owned two sets of scales'),
      ill(
        '每逢赎当的最后一天，他就关门养病',
        'He was always ill, and shut, on the last day to redeem a pledge',
      ),
    ],
    reveal: t('捐给庙里的灯油，也是用小的那杆称的。', 'He weighed the temple’s oil on the small scales too.'),
  },
  {
    id: 'abbot',
    name: t('圆通方丈', 'Abbot Yuantong'),
    line: t('四大皆空，地窖除外', 'Held that all is empty, except the cellar'),
    truth: 'wicked',
    plea: t('贫僧身无长物。', 'This poor monk owns nothing.'),
    lies: true,
    clues: [
      well('他一件袈裟穿了四十年', 'He wore one robe for forty years'),
      ill(
        '重修大殿的钱募了九回，殿还漏雨',
        'He raised the money for the roof nine times, and it still leaks',
      ),
      ill('那件袈裟重三十七斤', 'The robe weighs as much as a calf'),
    ],
    reveal: t(
      '过河时船翻了。只要脱下袈裟就能浮起来。',
      'The ferry capsized. All he had to do was take off the robe.',
    ),
  },
  {
    id: 'glutton',
    name: t('老饕苏胖', 'Fat Su'),
    line: t('吃垮了自己的家业', 'Ate his way through an inheritance'),
    truth: 'good',
    plea: t('听说你们这儿有一道汤？', 'I hear you do a soup?'),
    lies: false,
    clues: [
      ill('他为一口河豚卖了祖宅', 'He sold the family house for a taste of pufferfish'),
      well(
        '他尝遍了山上的野草，中毒十四回',
        'He tried every weed on the hill, and was poisoned fourteen times',
      ),
      well('荒年里，全县照着他的食谱挖野菜', 'In the famine the whole county foraged by his cookbook'),
    ],
    reveal: t('书里每种树皮都注明了怎么做才好吃。', 'For every kind of bark he gives a way to make it nice.'),
  },
  {
    id: 'thief',
    name: t('梁上燕', 'The Swallow'),
    line: t('偷了一辈子，死时没鞋穿', 'A lifelong thief who died barefoot'),
    truth: 'good',
    plea: t('都让我花了，吃喝嫖赌，一文不剩。', 'I blew the lot. Wine, dice, you name it.'),
    lies: true,
    clues: [
      ill('州里的大户都被她光顾过', 'She burgled every great house in the province'),
      well('她不会喝酒，也看不懂牌', 'She could not hold her drink or follow a card game'),
      well('她偷得最多的是卖身契', 'What she mostly stole was deeds of servitude'),
    ],
    reveal: t(
      '她觉得做好事传出去，在同行里抬不起头。',
      'She was afraid that the other thieves would hear of it.',
    ),
  },
  {
    id: 'elderBrother',
    name: t('长房大伯', 'Eldest Uncle'),
    line: t('替侄儿保管家产', 'Looked after his nephew’s estate'),
    truth: 'wicked',
    plea: t('孩子小，我不拿，也是让外人拿。', 'The boy was small. If I hadn’t, some stranger would have.'),
    lies: false,
    clues: [
      well('他把孤儿接到自己家住', 'He took the orphan into his own home'),
      ill('住的是牛棚，还记着房钱', 'Into the cowshed, and kept a note of the rent'),
      ill('侄儿成年那天，倒欠他八十两', 'On coming of age the boy owed him eighty taels'),
    ],
    reveal: t(
      '他自己的三个儿子正在分家，还没顾上埋他。',
      'His own three sons are dividing the estate and have not got round to burying him.',
    ),
  },
  {
    id: 'bookHoarder',
    name: t('书痴范阁', 'Fan the Bookworm'),
    line: t('借书从来不还', 'Never returned a book'),
    truth: 'good',
    plea: t('我还没看完。', 'I haven’t finished with them.'),
    lies: false,
    clues: [
      ill(
        '他欠着四十家的书，装病装死都不还',
        'He owed books to forty houses, and feigned death to keep them',
      ),
      well('他专借朝廷要烧的那些', 'He only borrowed titles that the court meant to burn'),
      well('抄家的来了四十回，一本禁书也没搜着', 'Forty houses were searched, and nothing was found'),
    ],
    reveal: t(
      '只有他家搜出来的是一堵新墙。他到死没说墙后有什么。',
      'At his own they found a new wall. He died without saying what was behind it.',
    ),
  },
  {
    id: 'wellOwner',
    name: t('井主刁三', 'Diao of the Well'),
    line: t('大旱那年，只有他家井里有水', 'Had the only wet well in the drought'),
    truth: 'wicked',
    plea: t('井是我的，价钱自然我定。', 'My well, my price.'),
    lies: false,
    clues: [
      well('他从不赊账，也从不短斤少两', 'He never gave short measure'),
      ill('一桶水从一文涨到了一亩地', 'A bucket went from one copper to an acre'),
      ill('村里另外三口井，是被人填死的', 'The other three wells had been filled in by night'),
    ],
    reveal: t(
      '下雨那天，全村都在笑，只有他气死了。',
      'The day it rained the whole village danced, and he died of rage.',
    ),
  },
  {
    id: 'dowryWidow',
    name: t('算盘娘子', 'Madam Abacus'),
    line: t('讨债讨到过灵堂上', 'Once collected a debt at a funeral'),
    truth: 'good',
    plea: t('欠债还钱。我一文都没多要。', 'A debt is a debt. I never took a copper over.'),
    lies: false,
    clues: [
      ill('全城的东家都怕听见她的算盘响', 'Every employer in town dreaded the click of her beads'),
      well('她讨的都是别人的工钱', 'The debts were all other people’s wages'),
      well('她的抽成是一碗茶', 'Her commission was a cup of tea'),
    ],
    reveal: t(
      '她一到就问：鬼差的饷，发齐了没有？',
      'Her first question here was whether the couriers have been paid.',
    ),
  },
];
