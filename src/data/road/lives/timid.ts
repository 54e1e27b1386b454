import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const TIMID: readonly Biography[] = [
  {
    id: 'tofuWidow',
    name: t('柳三娘', 'Liu Sanniang'),
    line: t('卖了四十年豆腐，怕黑', 'Sold tofu for forty years; afraid of the dark'),
    truth: 'good',
    plea: t('我没做过什么，就是费了些灯油。', 'I never did anything much. I wasted a lot of lamp oil.'),
    lies: false,
    clues: [
      well('门口的灯四十年没灭过', 'The lamp at her door burned for forty years'),
      ill('邻居说她半夜总在窗后偷看', 'Neighbours say she spied from her window at night'),
      well('她的门正对着一座没栏杆的桥', 'Her door faced a bridge with no railing'),
    ],
    reveal: t(
      '她想，别人大概也怕黑。那座桥再没淹死过人。',
      'She supposed other people were afraid of the dark too. Nobody fell off that bridge again.',
    ),
  },
  {
    id: 'deserter',
    name: t('逃兵丁小乙', 'Ding the Deserter'),
    line: t('开战前夜跑了', 'Ran away the night before the battle'),
    truth: 'good',
    plea: t('我是怕死。真的怕。', 'I was frightened. I really was.'),
    lies: false,
    clues: [
      ill('军册上他的名字画着红叉', 'His name is crossed out in red on the muster roll'),
      well('他逃的方向是要屠的那个村', 'He ran towards the village they were to burn'),
      well('大军到时，村里只剩一条狗', 'When the army arrived it found one dog'),
    ],
    reveal: t(
      '他一路哭一路跑，挨家敲门，腿抖得站不住。',
      'He cried the whole way, and knocked on every door with his knees going.',
    ),
  },
  {
    id: 'silentWitness',
    name: t('邻人何四', 'He Si, Next Door'),
    line: t('一辈子没得罪过人', 'Never offended anyone'),
    truth: 'wicked',
    plea: t('那晚我睡得沉，什么也没看见。', 'I slept soundly that night. I saw nothing.'),
    lies: true,
    clues: [
      well('街坊都说他是老好人', 'The whole street calls him harmless'),
      ill('他家窗纸上有个手指戳的洞', 'There is a finger hole in his paper window'),
      ill(
        '货郎被问斩后，真凶送了他两亩地',
        'After the pedlar was executed, the real killer gave him a field',
      ),
    ],
    reveal: t(
      '只要一句话。他练了三十年，都是对着墙说的。',
      'One sentence would have done it. He rehearsed it for thirty years, to the wall.',
    ),
  },
  {
    id: 'taster',
    name: t('尝膳小顺子', 'Shun the Taster'),
    line: t('替皇上试了九千顿饭', 'Tasted nine thousand of the emperor’s dinners'),
    truth: 'good',
    plea: t('每一口我都以为是最后一口。', 'I thought every mouthful was my last.'),
    lies: false,
    clues: [
      ill('御膳房天天少点心', 'Cakes went missing from the palace kitchen daily'),
      well('冷宫里有位废妃活到了八十', 'A forgotten consort in the cold wing lived to eighty'),
      well('他袖子里总有油渍，自己却瘦得很', 'His sleeves were always greasy, yet he stayed thin'),
    ],
    reveal: t(
      '没人下过毒。他是老死的，十分意外。',
      'Nobody ever tried poison. He died of old age, to his great surprise.',
    ),
  },
  {
    id: 'anonymous',
    name: t('无名氏', 'A Well-Wisher'),
    line: t('写得一手左手字', 'Had beautiful left-handed writing'),
    truth: 'wicked',
    plea: t(
      '我只是把听到的记下来。我连鸡都不敢杀。',
      'I only wrote down what I heard. I couldn’t kill a chicken.',
    ),
    lies: false,
    clues: [
      well('他见谁都先鞠躬', 'He was always the first to bow'),
      ill('比他过得好的邻居都吃了官司', 'Every neighbour who prospered ended up in court'),
      ill('衙门里存着二百封没署名的信', 'The yamen has two hundred unsigned letters on file'),
    ],
    reveal: t(
      '最后整条巷子只剩他一户。他还是觉得有人在笑他。',
      'In the end he had the lane to himself, and still felt that someone was laughing at him.',
    ),
  },
  {
    id: 'butcherSon',
    name: t('屠户朱二', 'Zhu the Butcher'),
    line: t('祖传的屠户，见血就晕', 'A butcher’s heir who fainted at blood'),
    truth: 'good',
    plea: t('那些猪都是自己跑的。', 'Those pigs all escaped by themselves.'),
    lies: true,
    clues: [
      ill('他败光了三代的家业', 'He ruined a business three generations old'),
      well('他家的圈门总是“忘了”关', 'He was forever "forgetting" to shut the pen'),
      well('后山的野猪见了他会摇尾巴', 'The wild boar on the hill wag their tails at him'),
    ],
    reveal: t(
      '有四百头猪联名给他作保，按的是蹄印。',
      'Four hundred pigs have signed a letter in his support.',
    ),
  },
  {
    id: 'dikeKeeper',
    name: t('河工头老庞', 'Pang of the Dike'),
    line: t('怕水，管了二十年堤', 'Feared water; kept the dike for twenty years'),
    truth: 'wicked',
    plea: t('那道裂缝，事先谁也看不出来。', 'Nobody could have seen that crack coming.'),
    lies: true,
    clues: [
      well('他天天巡堤，风雨无阻', 'He walked the dike daily in all weathers'),
      ill('决堤前三天，他把家搬上了山', 'He moved house uphill three days before it broke'),
      ill('写好的急报还在他枕头底下', 'The warning he wrote is still under his pillow'),
    ],
    reveal: t(
      '他怕上司骂他。下游有六个村子。',
      'He was afraid of being shouted at. There were six villages downstream.',
    ),
  },
  {
    id: 'embroiderer',
    name: t('绣娘阿绫', 'Ling the Needle'),
    line: t('三十年没出过院门', 'Did not leave her yard for thirty years'),
    truth: 'good',
    plea: t('外头人多。我没什么可说的。', 'It’s so crowded outside. I have nothing to tell.'),
    lies: false,
    clues: [
      ill('亲妹妹出嫁她都没露面', 'She missed her own sister’s wedding'),
      well('她收的碎布比卖的绣品多得多', 'She took in far more scraps than she sold work'),
      well('育婴堂每年冬至都收到一包小棉袄', 'Each midwinter the orphanage found a bundle of small coats'),
    ],
    reveal: t(
      '每件领子里都绣着一个名字，是她给起的。',
      'She stitched a name into each collar, in case they had none.',
    ),
  },
  {
    id: 'yesMan',
    name: t('师爷贾顺', 'Secretary Jia'),
    line: t('一生只说“大人英明”', 'Only ever said "Very wise, sir"'),
    truth: 'wicked',
    plea: t('主意都是老爷拿的，我不过是磨墨。', 'The master made the decisions. I only ground the ink.'),
    lies: false,
    clues: [
      well('他从没亲手打过一个人', 'He never laid a hand on anyone'),
      ill('老爷不识字', 'The master could not read'),
      ill('四十份屈打成招的供词，文笔都很好', 'Forty forced confessions are all beautifully phrased'),
    ],
    reveal: t('他见了你，脱口就是一句“大人英明”。', 'On hearing your verdict he says, "Very wise, sir."'),
  },
  {
    id: 'runawayGroom',
    name: t('书生柳梦生', 'Liu the Dreamer'),
    line: t('约好私奔，去晚了', 'Was late for his own elopement'),
    truth: 'wicked',
    plea: t('我去了的，只是雨太大，没找着她。', 'I did go. It was raining so hard that I missed her.'),
    lies: true,
    clues: [
      well('他为她写了一辈子的诗', 'He wrote poems to her all his life'),
      ill('那晚他的鞋是干的', 'His shoes were dry that night'),
      ill('是他把地点告诉了她爹', 'It was he who told her father where she would be'),
    ],
    reveal: t('她被沉了塘。诗集卖得很好。', 'They drowned her in the pond. The poems sold very well.'),
  },
];
