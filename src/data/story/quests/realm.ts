import { gain, give } from '../../effects';
import { t } from '../../text';
import { building, tally, type SideQuest } from '../types';

export const REALM_QUESTS = {
  mercy: {
    name: t('放下', 'Letting Go'),
    giver: 'dizang',
    request: t(
      '恶鬼也是走不动了的魂。打到它肯听，就送它一程。',
      'A fierce ghost is only a soul that could go no further. When it is ready to listen, release it.',
    ),
    thanks: t(
      '少了三个。还剩很多，不过少了三个。',
      'Three fewer. There are a great many left, but three fewer.',
    ),
    errand: { tally: 'releases', times: 3 },
    rewards: [gain('yinde', 80), give('soul_dust', 5)],
    needs: [{ type: 'yinde', at: 100 }],
  },
  roundsOfRent: {
    name: t('颗粒归仓', 'Every Last Copper'),
    giver: 'judge',
    request: t(
      '库里的东西放满了就不长了。这一点和下官的耐心相同。',
      'Once a store is full it stops growing, in which it resembles my patience.',
    ),
    thanks: t('一文不差。下官有点不习惯。', 'Correct to the copper. I hardly know what to do with myself.'),
    errand: { tally: 'collections', times: 8 },
    rewards: [gain('coins', 1500), gain('crystals', 1)],
    needs: [building('yanwangHall', 2)],
  },
  inLaws: {
    name: t('还有几个亲戚', 'A Few More Relatives'),
    giver: 'oxHead',
    request: t(
      '我三姨听说二姨家的都当上差了。大人，我过年还得回去呢。',
      'My third aunt has heard that my second aunt’s lot got jobs. Chief, I have to go home for New Year.',
    ),
    thanks: t(
      '三姨给您纳了双鞋垫。四姨也听说了。',
      'Third Aunt has made you some insoles. Fourth Aunt has heard.',
    ),
    errand: { tally: 'couriersHired', times: 20 },
    rewards: [gain('coins', 2000), gain('reputation', 50)],
    needs: [tally('couriersHired', 10)],
  },
  firstWage: {
    name: t('第一千趟', 'A Thousand Trips'),
    giver: 'courier',
    request: t(
      '我们想凑满一千趟，在桥上刻个记号。就刻在栏杆底下，很小的。',
      'We’d like to do a thousand more trips and carve a mark on the bridge. Under the rail. Quite small.',
    ),
    thanks: t('刻好了：“到此一游，一千次。”', 'It says “We were here. A thousand times.”'),
    errand: { tally: 'courierDeliveries', times: 1000 },
    rewards: [gain('crystals', 3), gain('exp', 1500)],
    needs: [tally('couriersHired', 30)],
  },
  scaffolding: {
    name: t('大兴土木', 'Scaffolding'),
    giver: 'horseFace',
    request: t(
      '脚手架租的是整年的，闲着也得付钱。',
      'We hired the scaffolding by the year. It costs the same lying down.',
    ),
    thanks: t(
      '剩了些料。老牛想吃，我拦下了。',
      'There were some materials over. I got to them before Ox ate them.',
    ),
    errand: { tally: 'upgrades', times: 4 },
    rewards: [give('ghost_iron', 6), give('mist_wood', 2)],
    needs: [building('yanwangHall', 3)],
  },
  newRecipe: {
    name: t('良药苦口', 'Bitter Medicine'),
    giver: 'mengpo',
    request: t(
      '丹药铺的炉子得常用，不然里头那只猫要住下了。',
      'Keep the pill furnace in use, or that cat will move in for good.',
    ),
    thanks: t(
      '猫搬到我灶上来了。这个给你，算我输。',
      'It has moved into my stove instead. Take this. You win.',
    ),
    errand: { tally: 'brewed', times: 3 },
    rewards: [give('pill_vigor'), give('spider_lily', 6)],
    needs: [building('pillShop')],
  },
  apprentice: {
    name: t('手生', 'Out of Practice'),
    giver: 'smith',
    request: t(
      '七十年没抡锤，昨天打了把剑，出来是个勺。再让我练两件。',
      'Seventy years without a hammer. Yesterday I made a sword and got a spoon. Give me two more goes.',
    ),
    thanks: t('行了。勺给孟婆了。', 'That’s better. Meng Po has the spoon.'),
    errand: { tally: 'forged', times: 2 },
    rewards: [give('river_jade', 3), give('ghost_iron', 8)],
    needs: [building('forge')],
  },
  sifting: {
    name: t('筛灰', 'Sifting'),
    giver: 'dizang',
    request: t(
      '炼出来的灰别扔。那是人家惦记了一辈子的东西，贫僧想念一念。',
      'Don’t throw the dust away. Someone carried it for a lifetime, and I should like to read it.',
    ),
    thanks: t('多半是“门锁了没有”。', 'Mostly it says, “Did I lock the door?”'),
    errand: { tally: 'refined', times: 5 },
    rewards: [give('bead_rare', 2), gain('yinde', 30)],
    needs: [building('refinery')],
  },
  custom: {
    name: t('开张', 'First Customer'),
    giver: 'auctioneer',
    request: t(
      '市面冷清。大人随便卖点什么，别人见阎王都来了，自然跟着来。',
      'Trade is dead, even for here. Sell something, my lord, anything. People follow royalty.',
    ),
    thanks: t('托您的福，今天有人问价了。', 'Thanks to you, somebody has asked a price.'),
    errand: { tally: 'sold', times: 5 },
    rewards: [gain('reputation', 100), gain('coins', 2000)],
    needs: [building('yanwangHall', 4)],
  },
  appetite: {
    name: t('下酒菜', 'Something to Go with the Wine'),
    giver: 'zhongkui',
    request: t(
      '某家有酒，没菜。二十五只，肥瘦不论。',
      'I have wine and nothing to go with it. Twenty-five ghosts, fat or lean.',
    ),
    thanks: t('半饱。', 'That took the edge off.'),
    errand: { tally: 'kills', times: 25 },
    rewards: [give('thunder_talisman', 4), gain('exp', 6000)],
    needs: [tally('chapters', 12)],
  },
  rattling: {
    name: t('太吵了', 'That Rattling'),
    giver: 'diting',
    request: t(
      '轮回道上有几副骨头，走起路来咔啦咔啦。我已经三年没睡了。',
      'There are some bones on the Rebirth Road that rattle when they walk. I have not slept for three years.',
    ),
    thanks: t(
      '好多了。现在能听见你的心事了。放心，我不说。',
      'Much better. Now I can hear what you’re thinking. Don’t worry, I won’t tell.',
    ),
    errand: { ghost: 'boneDemon', times: 3 },
    rewards: [give('fate_stone', 2), gain('crystals', 2)],
    needs: [tally('chapters', 14)],
  },
  visitingHours: {
    name: t('探监', 'Visiting Hours'),
    giver: 'dizang',
    request: t(
      '平定过的那几层，也请常去看看。受刑的人最怕的，是没人记得刑期。',
      'Do go back to the floors you have subdued. What prisoners fear most is that no one is counting the days.',
    ),
    thanks: t(
      '他们问你下回什么时候来。连狱主也问。',
      'They ask when you are coming again. So do the wardens.',
    ),
    errand: { tally: 'descentRuns', times: 4 },
    rewards: [give('hell_ember', 2), gain('yinde', 60)],
    needs: [building('hells')],
  },
} satisfies Record<string, SideQuest>;
