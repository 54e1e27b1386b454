import { gain, give } from '../../effects';
import { t } from '../../text';
import { tally, type HiddenQuest } from '../types';

export const MIRROR_QUESTS = {
  stumbles: {
    name: t('绊脚石', 'Stumbling Blocks'),
    giver: 'blackWuchang',
    request: t(
      '镜里是每个你踩过的坑。它们在替后来的人数着：你踩过的，就不咬别人了。',
      'The mirror shows every trap you have stepped in. A trap that has had a king never bites anyone else.',
    ),
    thanks: t('霉运，用完了。', 'Bad luck. All used up.'),
    mirror: 1,
    goals: [tally('traps', 25)],
    rewards: [gain('luck', 1), give('nether_tea', 5)],
  },
  everyStory: {
    name: t('众生相', 'All Sorts'),
    giver: 'judge',
    request: t(
      '镜里挤满了脸。它想看看你究竟认得多少种人。',
      'The mirror is crowded with faces. It wants to know how many kinds of people you have really looked at.',
    ),
    thanks: t(
      '下官审了一千年，只看出两种。大人看出了四十种。',
      'In a thousand years I found only two kinds. You have found forty.',
    ),
    mirror: 1,
    goals: [tally('livesJudged', 40)],
    rewards: [gain('luck', 1), gain('prestige', 20)],
  },
  secretWays: {
    name: t('没有路的路', 'Roads That Aren’t There'),
    giver: 'diting',
    request: t(
      '轮回道的岔口，镜里比镜外多出几条。',
      'In the mirror, the fork on the Rebirth Road has more ways than it should.',
    ),
    thanks: t('那是老阎王从前溜出去钓鱼的路。', 'Old Yama used them to slip off fishing.'),
    mirror: 2,
    goals: [tally('hiddenLanes', 5)],
    rewards: [gain('luck', 1), give('fate_stone', 2)],
  },
  oddJobs: {
    name: t('有求必应', 'Never Says No'),
    giver: 'mengpo',
    request: t(
      '镜里是一座小庙，没有香火，匾上写着你的名字。',
      'The mirror shows a very small shrine with your name over the door.',
    ),
    thanks: t(
      '是他们几个凑钱盖的。别说是我说的。',
      'That lot clubbed together to build it. You didn’t hear it from me.',
    ),
    mirror: 3,
    goals: [tally('sideQuests', 12)],
    rewards: [gain('luck', 1), gain('reputation', 200)],
  },
  emptyHells: {
    name: t('地狱未空', 'Not Empty Yet'),
    giver: 'dizang',
    request: t(
      '镜里是贫僧那句大话。你若得闲，替我兑现二十个。',
      'The mirror shows that rash vow of mine. If you have time, make good twenty of it.',
    ),
    thanks: t(
      '照这个速度，再有八万年就成了。贫僧很受鼓舞。',
      'At this rate it will take only eighty thousand years. I am greatly encouraged.',
    ),
    mirror: 4,
    goals: [tally('releases', 20)],
    rewards: [gain('yinde', 400), give('lotus_lamp')],
  },
  lookingBack: {
    name: t('回头路', 'The Way Back'),
    giver: 'whiteWuchang',
    request: t(
      '镜子最深处是黄泉路，路上有个人，走了一趟又一趟。',
      'Deep in the mirror is the road, and someone walking it over and over.',
    ),
    thanks: t(
      '你知道吗，历代阎王里，只有你是自己走的。',
      'Do you know, of all the kings we’ve had, you’re the only one who walked?',
    ),
    mirror: 5,
    goals: [tally('deliveries', 150)],
    rewards: [gain('crystals', 20), give('dice_fixed', 3)],
  },
} satisfies Record<string, HiddenQuest>;
