import { count, gain, give, type Effect } from '../effects';
import { t } from '../text';
import { building, floorBeaten, tally, type Chapter } from './types';

/** Twenty chapters make the 100 因果值 that 轮回台 needs. */
export const KARMA_PER_CHAPTER = 5;

export const NIGHT_SOULS = 10_000;

export const CHAPTER_REWARDS: readonly Effect[] = [
  gain('karma', KARMA_PER_CHAPTER),
  gain('prestige', 30),
  gain('reputation', 40),
  give('dice_fixed'),
  count('chapters'),
];

const coins = (amount: number): Effect => gain('coins', amount);

export const CHAPTERS: readonly Chapter[] = [
  {
    title: t('初入地府', 'New to the Underworld'),
    task: t(
      '送几个魂过河，再给自己盖个屋顶。',
      'Walk some souls to the river, and get a roof over your head.',
    ),
    goals: [building('yanwangHall')],
    rewards: [coins(1000)],
  },
  {
    title: t('魂魄归位', 'Every Soul in Its Place'),
    task: t('走十趟黄泉路，清点魂魄。', 'Walk the Yellow Springs Road ten times, counting heads.'),
    goals: [tally('yellowSpringsRuns', 10)],
    rewards: [coins(3000)],
  },
  {
    title: t('地狱探秘', 'What Lies Below'),
    task: t('下到殿后的地裂，击败守隙鬼将。', 'Go down the rift behind the hall and beat its captain.'),
    goals: [floorBeaten(0)],
    rewards: [coins(10_000)],
  },
  {
    title: t('第一队鬼差', 'The First Squad'),
    task: t('雇十名鬼差，让灯笼上路。', 'Hire ten couriers and put lanterns on the road.'),
    goals: [building('yanwangHall', 2), tally('couriersHired', 10), tally('courierDeliveries', 100)],
    runs: 1,
    rewards: [coins(1000)],
  },
  {
    title: t('重修奈何', 'A Bridge Again'),
    task: t('用一座桥换下那只筏子。', 'Replace the raft with a bridge.'),
    goals: [
      building('yanwangHall', 3),
      building('naiheBridge'),
      tally('couriersHired', 30),
      tally('courierDeliveries', 300),
    ],
    runs: 3,
    rewards: [coins(1500)],
  },
  {
    title: t('桥头拥塞', 'The First Jam'),
    task: t('鬼差一多桥就堵：把它修成石桥。', 'More couriers mean a queue. Rebuild the bridge in stone.'),
    goals: [tally('couriersHired', 80), building('naiheBridge', 3), tally('courierDeliveries', 800)],
    runs: 3,
    rewards: [coins(2000)],
  },
  {
    title: t('忘川夜渡', 'The Night Ferry'),
    task: t('开渡口，把迷魂林的魂送过河。', 'Open the ferry and bring the forest’s souls across.'),
    goals: [building('yanwangHall', 4), building('wangchuanRiver', 3), tally('lostForestRuns', 10)],
    runs: 3,
    rewards: [coins(3000)],
  },
  {
    title: t('无人烧纸', 'No One Left to Mourn'),
    task: t('开辟生产区，建起冥币铸造厂。', 'Open the production quarter and build the mint.'),
    goals: [building('yanwangHall', 5), building('mint')],
    runs: 4,
    rewards: [coins(6000)],
  },
  {
    title: t('灰里的雨', 'Rain in the Dust'),
    task: t(
      '提炼三个游魂，或审判时扣下的魂。',
      'Refine three souls: strays, or ones withheld at a judgement.',
    ),
    goals: [building('refinery'), tally('refined', 3)],
    runs: 4,
    rewards: [coins(8000)],
  },
  {
    title: t('没人要的钥匙', 'The Unclaimed Key'),
    task: t('给铁匠一座炉子，打一件装备。', 'Give the smith a forge, and have something made.'),
    goals: [building('forge'), tally('forged', 1)],
    runs: 4,
    rewards: [coins(10_000)],
  },
  {
    title: t('空台', 'The Empty Plinth'),
    task: t('沿轮回道去看看轮回台的旧址。', 'Follow the Rebirth Road to where the wheel once stood.'),
    goals: [tally('rebirthRoadRuns', 3)],
    runs: 5,
    rewards: [coins(20_000)],
  },
  {
    title: t('灯里的名字', 'Names in the Lanterns'),
    task: t('把鬼差编成灯队。', 'Form the couriers into lantern convoys.'),
    goals: [building('naiheBridge', 6), tally('couriersHired', 500)],
    runs: 5,
    rewards: [coins(30_000)],
  },
  {
    title: t('地狱门开', 'The Door Below'),
    task: t('打开十八层地狱，平定第一层。', 'Open the eighteen hells and subdue the first.'),
    goals: [building('yanwangHall', 7), building('hells'), floorBeaten(1)],
    runs: 4,
    rewards: [coins(40_000)],
  },
  {
    title: t('两滴墨', 'Two Drops of Ink'),
    task: t('立起因果镜，照一照判官。', 'Raise the Mirror of Karma and turn it on the Judge.'),
    goals: [building('karmaMirror'), floorBeaten(3)],
    runs: 5,
    rewards: [coins(50_000)],
  },
  {
    title: t('谛听', 'The Listener'),
    task: t('带谛听下到第六层。', 'Take Diting down to the sixth floor.'),
    goals: [building('yanwangHall', 8), floorBeaten(6)],
    runs: 5,
    rewards: [coins(60_000)],
  },
  {
    title: t('半碗汤', 'Half a Bowl'),
    task: t(
      '凑齐一千名鬼差，再修一座点得下卯的大殿。',
      'Muster a thousand couriers, and a hall that can hold them.',
    ),
    goals: [building('yanwangHall', 9), tally('couriersHired', 1000)],
    runs: 5,
    rewards: [coins(80_000)],
  },
  {
    title: t('水闸', 'The Sluice'),
    task: t('一路打到第十二层。', 'Fight your way down to the twelfth floor.'),
    goals: [floorBeaten(12)],
    runs: 8,
    rewards: [coins(100_000)],
  },
  {
    title: t('迟到的洪水', 'The Late Flood'),
    task: t(
      '加固渡口，在洪水里把魂送过去。',
      'Strengthen the ferry and keep souls crossing through the flood.',
    ),
    goals: [building('wangchuanRiver', 9), tally('floodDeliveries', 30_000)],
    runs: 5,
    rewards: [coins(150_000)],
    trial: 'flood',
  },
  {
    title: t('第十八层', 'The Eighteenth Floor'),
    task: t('到最底下，把最后一个接上来。', 'Go to the very bottom and fetch the last one up.'),
    goals: [floorBeaten(18)],
    runs: 8,
    rewards: [coins(200_000)],
  },
  {
    title: t('中元夜', 'Ghost Night'),
    task: t(
      '一夜送过一万个魂；最后一个，你亲自送。',
      'Ten thousand souls across in one night, and one more on your own arm.',
    ),
    goals: [tally('nightSouls', NIGHT_SOULS), tally('lastEscort', 1)],
    rewards: [coins(300_000)],
    trial: 'ghostNight',
  },
];

/** The goal between the last chapter and the ending. */
export const THE_WHEEL: Chapter = {
  title: t('轮回', 'The Wheel'),
  task: t('重立轮回台，写定你自己的那一页。', 'Raise the Wheel of Rebirth, and have your own page written.'),
  goals: [building('rebirthWheel')],
  rewards: [],
};

/** And after it. */
export const FREE_PLAY: Chapter = {
  title: t('太平', 'Peace'),
  task: t(
    '账平了。想走多远都行，也可以转世再来。',
    'The books balance. Walk on as far as you like, or be reborn.',
  ),
  goals: [tally('couriersHired', 10_000), { type: 'level', at: 100 }],
  rewards: [],
};
