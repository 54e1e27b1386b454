import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const NEWLY_DEAD: readonly Biography[] = [
  {
    id: 'noodleSeller',
    name: t('陈阿满', 'Chen Aman'),
    line: t('面摊的汤还在灶上', 'Left the noodle broth on the boil'),
    truth: 'good',
    plea: t(
      '我那本账别细看，欠的都不算数。',
      'Don’t look too hard at my accounts. None of those debts count.',
    ),
    lies: false,
    clues: [
      ill('账本上有三百笔对不上', 'Three hundred entries in his books do not add up'),
      well('每晚收摊都“恰好”多下一碗', 'Every night he "happened" to cook one bowl too many'),
      well('全城的乞丐凑钱给他买了棺材', 'The town’s beggars clubbed together for his coffin'),
    ],
    reveal: t(
      '他赊出去四千碗面，一碗也没去讨。',
      'He gave four thousand bowls on credit and never called in one.',
    ),
  },
  {
    id: 'bridegroom',
    name: t('沈玉郎', 'Shen Yulang'),
    line: t('死在第四次洞房花烛夜', 'Died on his fourth wedding night'),
    truth: 'wicked',
    plea: t('我命苦，前头三位都是病故的。', 'I have been so unlucky. The first three all fell ill.'),
    lies: true,
    clues: [
      well('他给每位亡妻都写了动人的悼词', 'He wrote a moving elegy for each late wife'),
      ill('三篇悼词只有名字不同', 'The elegies differ only in the name'),
      ill('第四篇，成亲前就写好了', 'The fourth was finished before the wedding'),
    ],
    reveal: t(
      '第四位新娘是药铺的女儿，把两只酒杯换了个位置。',
      'The fourth bride was an apothecary’s daughter. She switched the cups.',
    ),
  },
  {
    id: 'midwife',
    name: t('稳婆孙氏', 'Midwife Sun'),
    line: t('接生一千二，自己没生过', 'Delivered twelve hundred; had none of her own'),
    truth: 'good',
    plea: t('能不能快些？东头王家的就这两天了。', 'Could we hurry? Mrs Wang is due any day.'),
    lies: false,
    clues: [
      ill('她对十九户人家说孩子没保住', 'She told nineteen families that the baby had not lived'),
      well('山上的尼庵里有十九个姑娘', 'There are nineteen girls at the nunnery on the hill'),
      well('那十九户，事先都备好了水盆', 'All nineteen families had the drowning basin ready'),
    ],
    reveal: t(
      '出殡那天，十九个姑娘下山来给她戴孝。',
      'Nineteen young women came down the hill to mourn her as daughters.',
    ),
  },
  {
    id: 'examiner',
    name: t('周学政', 'Examiner Zhou'),
    line: t('阅卷三十年，没看过正文', 'Marked exams for thirty years, unread'),
    truth: 'wicked',
    plea: t(
      '文章好坏本无定论，银子是有的。',
      'The merit of an essay is a matter of opinion. Silver can be weighed.',
    ),
    lies: false,
    clues: [
      well('门生遍布天下，个个感恩', 'His pupils fill high office, and all are grateful'),
      ill('他拿落榜的卷子糊墙', 'He papered his walls with the failed scripts'),
      ill('一个考了九回的人吊死在他门口', 'A nine-time candidate hanged himself at his gate'),
    ],
    reveal: t(
      '病中无聊，他读了墙上的一篇。是他平生见过最好的文章。',
      'Bored on his sickbed, he read a piece of the wall. It was the best essay he had ever seen.',
    ),
  },
  {
    id: 'letterWriter',
    name: t('代书老吴', 'Old Wu the Scribe'),
    line: t('替人写信，也替人念信', 'Wrote letters for others, and read them out'),
    truth: 'good',
    plea: t('我念信从来一字不改。', 'I never changed a word of any letter.'),
    lies: true,
    clues: [
      ill(
        '赵婆婆的儿子阵亡后，家书又来了十一年',
        'Granny Zhao’s son fell in battle, yet wrote home for eleven more years',
      ),
      well('每封信里都夹着二百文钱', 'Every letter had two hundred coppers in it'),
      well('老吴十一年没添过衣裳', 'Wu did not buy a coat in eleven years'),
    ],
    reveal: t(
      '赵婆婆早就知道。她每回都来听，是怕他难过。',
      'Granny Zhao knew all along. She kept coming so as not to hurt his feelings.',
    ),
  },
  {
    id: 'quack',
    name: t('胡半仙', 'Half-Immortal Hu'),
    line: t('卖长生丹，享年三十八', 'Sold immortality pills; died at thirty-eight'),
    truth: 'wicked',
    plea: t('我的药，从没有人回来说不灵。', 'Not one customer has ever come back to complain.'),
    lies: true,
    clues: [
      well('他门口挂满了“妙手回春”', 'His door was hung with testimonials'),
      ill('那些匾是同一个人的笔迹', 'They are all in the same handwriting'),
      ill('他娘病了，他连夜去请别的大夫', 'When his mother fell ill he ran for another doctor'),
    ],
    reveal: t(
      '那晚他喝多了，错把自己的药当成了花生米。',
      'One night, in drink, he mistook his own stock for peanuts.',
    ),
  },
  {
    id: 'nightWatch',
    name: t('更夫阿七', 'Seventh the Watchman'),
    line: t('最后一更敲早了', 'Struck his last watch early'),
    truth: 'good',
    plea: t('我误了时辰，吵了全城的觉。', 'I got the hour wrong and woke the whole town.'),
    lies: false,
    clues: [
      ill('那晚他砸坏了十七户的门', 'He broke down seventeen doors that night'),
      well('他的梆子烧得只剩半截', 'His clapper is burnt half away'),
      well('半条街烧光了，只死了一个人', 'Half the street burned, and only one man died'),
    ],
    reveal: t(
      '第十八户没人在家。他不知道，进去找了。',
      'The eighteenth house was empty. He did not know that, and went in.',
    ),
  },
  {
    id: 'matchmaker',
    name: t('巧嘴王婆', 'Honey-Tongue Wang'),
    line: t('说成了三百门亲事', 'Made three hundred matches'),
    truth: 'wicked',
    plea: t('我做的媒，对对都白头到老。', 'Every couple I matched grew old together.'),
    lies: true,
    clues: [
      well('庙里有她捐的月老像', 'She gave the temple its statue of the god of marriage'),
      ill('“年纪稍长”的那位新郎七十九', 'The groom she called "mature" was seventy-nine'),
      ill(
        '嫁去“南边大户”的姑娘，没一个来过信',
        'No girl she sent to "a good family down south" ever wrote home',
      ),
    ],
    reveal: t('南边没有大户，只有一条船。', 'There was no family down south. There was a boat.'),
  },
  {
    id: 'bridgeMason',
    name: t('石匠鲁大', 'Lu the Mason'),
    line: t('一座桥修了二十六年', 'Spent twenty-six years on one bridge'),
    truth: 'good',
    plea: t('是慢了点。', 'It did take a while.'),
    lies: false,
    clues: [
      ill('工期拖了二十年，县令换了七任', 'He ran twenty years and seven magistrates late'),
      well('他拆了三回，都是自己出的钱', 'He tore it down three times, at his own expense'),
      well('那年大水，全州只剩这一座桥', 'After the great flood it was the only bridge in the province'),
    ],
    reveal: t(
      '他到了奈何桥，先蹲下去看了看桥墩。',
      'On reaching the last bridge, he crouched down to look at the piers.',
    ),
  },
  {
    id: 'filialSon',
    name: t('孝子范同', 'Fan the Dutiful'),
    line: t('守墓三年，得了一座牌坊', 'Mourned three years and won an arch for it'),
    truth: 'wicked',
    plea: t('家母在世时，我晨昏定省，从无间断。', 'While Mother lived I attended her morning and night.'),
    lies: true,
    clues: [
      well('他在葬礼上哭昏过去三次', 'He fainted three times at the funeral'),
      ill('三次都在县令看得见的地方', 'Each time within sight of the magistrate'),
      ill('老太太最后五年住在柴房', 'The old lady spent her last five years in the woodshed'),
    ],
    reveal: t(
      '他娘在桥头等着，还想替他求情。',
      'His mother is waiting at the bridge, hoping to put in a word for him.',
    ),
  },
];
