import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const SINNERS: readonly Biography[] = [
  {
    id: 'headsman',
    name: t('郑一刀', 'One-Stroke Zheng'),
    line: t('砍过九十九颗头', 'Took ninety-nine heads'),
    truth: 'good',
    plea: t('都是我砍的，我认。', 'They were all my work. I own it.'),
    lies: false,
    clues: [
      ill('他每晚磨刀到三更', 'He sharpened his blade until midnight, every night'),
      well('没人收的尸，都是他出钱埋的', 'He paid to bury every body that went unclaimed'),
      well('第一百个是冤枉的，他扔了刀', 'The hundredth was innocent, and he threw down the sword'),
    ],
    reveal: t(
      '刀快，是他唯一给得起的慈悲。第一百颗头是他自己的。',
      'A sharp edge was the only mercy he could afford. The hundredth head was his own.',
    ),
  },
  {
    id: 'bandit',
    name: t('坐山雕', 'The Vulture'),
    line: t('劫富济贫，完成了一半', 'Robbed the rich to feed the poor; got halfway'),
    truth: 'wicked',
    plea: t('替天行道，说的就是我。', 'I was the hand of Heaven.'),
    lies: true,
    clues: [
      well('说书的把他讲成好汉', 'The storytellers make him a hero'),
      ill('说书的是他花钱雇的', 'He paid the storytellers'),
      ill('富人有保镖，所以他多半劫穷人', 'The rich had guards, so he mostly robbed the poor'),
    ],
    reveal: t('他济过的贫只有一个，就是他自己。', 'He did lift one man out of poverty: himself.'),
  },
  {
    id: 'poisoner',
    name: t('毒妇薛氏', 'The Widow Xue'),
    line: t('毒死了丈夫，供认不讳', 'Poisoned her husband, and said so'),
    truth: 'good',
    plea: t('是我下的。再来一回，我还下。', 'I did it. I would do it again.'),
    lies: false,
    clues: [
      ill('砒霜是她分七次买的', 'She bought the arsenic in seven small lots'),
      well('她断过的骨头有十一处，忍了十五年', 'She had eleven old fractures, and bore it fifteen years'),
      well('那天他头一回朝女儿举起了火钳', 'That day he had raised the poker to their daughter'),
    ],
    reveal: t(
      '女儿活到八十六，一根骨头也没断过。',
      'The daughter lived to eighty-six and never broke a bone.',
    ),
  },
  {
    id: 'chancellor',
    name: t('严太师', 'Grand Tutor Yan'),
    line: t('三朝元老，字写得极好', 'Served three emperors; exquisite calligraphy'),
    truth: 'wicked',
    plea: t('老夫一生，唯“忠”字而已。', 'My whole life is one word: loyalty.'),
    lies: true,
    clues: [
      well('他死时百官痛哭', 'The whole court wept at his death'),
      ill('有人在记谁没哭', 'Someone was noting who did not'),
      ill('三位皇帝都死得很是时候', 'All three emperors died at convenient moments'),
    ],
    reveal: t('他已经在打听，地府的二把手是谁。', 'He has already asked who is second in command down here.'),
  },
  {
    id: 'pirateQueen',
    name: t('海寇石香姑', 'Shi the Pirate'),
    line: t('烧过四十条官船', 'Burned forty government ships'),
    truth: 'good',
    plea: t('老娘杀人不眨眼，要判快判。', 'I’m a heartless killer. Get on with it.'),
    lies: true,
    clues: [
      ill('她的人头值一万两', 'There were ten thousand taels on her head'),
      well('那四十条船，运的都是掳来的人', 'All forty ships were carrying captives'),
      well('她的岛上有学堂，没有牢房', 'Her island had a school and no gaol'),
    ],
    reveal: t(
      '她烧船之前，总要亲自下舱数三遍人。',
      'Before she burned a ship she went below and counted everyone off, three times.',
    ),
  },
  {
    id: 'graveRobber',
    name: t('土夫子老九', 'Ninth the Digger'),
    line: t('下过的墓比住过的屋多', 'Had been in more tombs than houses'),
    truth: 'wicked',
    plea: t('死人用不着那些东西。', 'The dead have no use for those things.'),
    lies: false,
    clues: [
      well('他每回都给墓主磕三个头', 'He always bowed three times to the occupant'),
      ill('他带过五个徒弟，都没上来', 'He had five apprentices, and none came back up'),
      ill('他总是先接宝贝，再抽绳子', 'He took the treasure up first, and then the rope'),
    ],
    reveal: t('第六个徒弟学得最好。', 'The sixth apprentice was a quick learner.'),
  },
  {
    id: 'arsonMonk',
    name: t('疯僧了尘', 'The Mad Monk'),
    line: t('一把火烧了千年古刹', 'Burned down a thousand-year-old temple'),
    truth: 'good',
    plea: t('佛像是木头的，烧得挺旺。', 'The Buddha was wood. He burned very nicely.'),
    lies: false,
    clues: [
      ill('三万卷经书一页没剩', 'Not a page of the library survived'),
      well(
        '那夜大雪，山道上困着两百个逃难的',
        'Two hundred refugees were lost on the mountain in a blizzard',
      ),
      well('他们是朝着火光走出来的', 'They walked out towards the glow'),
    ],
    reveal: t(
      '地藏说，那是那座庙一千年来最像庙的一晚。',
      'Dizang says that it was the best night’s work the temple ever did.',
    ),
  },
  {
    id: 'cruelJudge',
    name: t('铁面包三', 'Bao the Incorruptible'),
    line: t('分文不取，断案如神', 'Never took a bribe or left a case unsolved'),
    truth: 'wicked',
    plea: t('本官问心无愧。', 'My conscience is clear.'),
    lies: false,
    clues: [
      well('他死时家里只有半袋米', 'He died owning half a sack of rice'),
      ill('到了他堂上，没有不招的', 'Everyone who came before him confessed'),
      ill('同一头牛，有九个人招认偷过', 'Nine men confessed to stealing the same ox'),
    ],
    reveal: t('那头牛后来自己回来了。', 'The ox later came home by itself.'),
  },
  {
    id: 'oldKiller',
    name: t('摆茶摊的老莫', 'Old Mo of the Tea Stall'),
    line: t('前半生杀人，后半生烧水', 'Killed for half his life; boiled water for the rest'),
    truth: 'good',
    plea: t('七条人命。茶抵不了，我知道。', 'Seven lives. Tea doesn’t pay for that, I know.'),
    lies: false,
    clues: [
      ill('他年轻时，五两银子就肯动手', 'In his youth he would do it for five taels'),
      well('七户人家年年收到没名字的钱', 'Seven families received money every year, unsigned'),
      well(
        '仇家的儿子找上门，他先给人倒了茶，再递的刀',
        'When a victim’s son came, he poured him tea and then handed him the knife',
      ),
    ],
    reveal: t(
      '那孩子没下手，后来给他养的老。',
      'The boy could not do it, and ended up nursing him in his old age.',
    ),
  },
  {
    id: 'plagueMayor',
    name: t('知府太平公', 'The Tranquil Prefect'),
    line: t('任内从无灾情', 'No disaster was ever reported in his term'),
    truth: 'wicked',
    plea: t('敝府风调雨顺，有奏折为证。', 'We enjoyed perfect health. See my reports.'),
    lies: true,
    clues: [
      well('他连续九年考绩第一', 'He was ranked first nine years running'),
      ill('府里的棺材铺开了三十家分号', 'The local coffin maker opened thirty branches'),
      ill('说出“瘟”字的大夫都下了狱', 'Any doctor who said "plague" was gaoled'),
    ],
    reveal: t(
      '他的死因一栏，继任者填的是“告老还乡”。',
      'His successor recorded the cause of his death as "retirement".',
    ),
  },
];
