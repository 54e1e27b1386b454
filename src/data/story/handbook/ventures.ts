import { fill, t } from '../../text';
import { BOWL, FLIGHT, GRUDGE } from '../../ventures/numbers';
import { floorBeaten, tally } from '../types';
import { percent, type Page } from './page';

export const VENTURE_PAGES: readonly Page[] = [
  {
    title: t('地底', 'The depths'),
    met: tally('chapters', 2),
    text: t(
      '地裂不需要建筑；十八层地狱盖起来之后，平定一层，就开下一层。每层有自己的规矩、狱主和珍宝，平定之后还可以再去。',
      'The rift needs no building. Once the hells are built, each floor that you beat opens the next. Every floor has its own rule, warden and treasure, and can be walked again.',
    ),
  },
  {
    title: t('路上的规矩', 'The rule of the board'),
    met: tally('chapters', 3),
    text: fill(
      t(
        '每层地狱，和每章的最后一趟，都有一条规矩，写在路的上方。红框的格子伤人，黄框的要留神，绿框的值得一停；牌上写的伤害是躲不掉的。歇一回合，地势也照样变。地底有的格子还会给狱主加减生命，一次 {grudge}。',
        'Each hell, and the run that closes a chapter, has a rule, which is written above the road. A tile framed in red hurts, one in yellow is to be watched, and one in green is worth a stop. The harm on a card is certain. The board moves on even if you rest. Below ground, some tiles also add to the warden’s health or take from it, {grudge} at a time.',
      ),
      { grudge: percent(GRUDGE.health) },
    ),
  },
  {
    title: t('威力', 'Might'),
    met: floorBeaten(0),
    text: t(
      '在地底，法宝攒下的底钱与倍数不光是钱：两者相乘再开方，就是你打狱主的威力。挨了打、踩了险，倍数一洒，威力也跟着掉。',
      'Below ground, the count is more than a fee. The square root of what your pieces have multiplied it by is your might, which multiplies every blow against the warden. Whatever spills the multiplier takes might with it.',
    ),
  },
  {
    title: t('狱主的招', 'A warden’s meter'),
    met: floorBeaten(1),
    text: t(
      '每位狱主都有一排格子，或随回合涨，或随你出手涨。攻击与防守的牌上写着这一轮各要付出什么、之后涨到几格。它的生命掉到一半，就换第二相，招也更狠。',
      'Each warden has a meter, which fills with the rounds or with your attacks. The Attack and Guard cards show what each would cost this round, and where the meter would then stand. At half health the warden enters a harsher second phase.',
    ),
  },
  {
    title: t('入账，还是再下', 'Bank, or go on down'),
    met: floorBeaten(1),
    text: fill(
      t(
        '狱主的库藏，上去了才入账。一口气最多连下 {most} 层，库藏依次 ×{stakes}；每下一层回复 {mends} 生命，攒的账留下 {keeps}。输了，没入账的全丢。',
        'A warden’s hoard is paid only when you come up. You can take up to {most} floors on one breath, for hoards of ×{stakes}. Going on down mends {mends} of your health and keeps {keeps} of the count. A defeat loses all that is not banked.',
      ),
      {
        most: FLIGHT.stakes.length,
        stakes: t(FLIGHT.stakes.join('、×'), FLIGHT.stakes.join(', ×')),
        mends: percent(FLIGHT.mends),
        keeps: percent(FLIGHT.keeps),
      },
    ),
  },
  {
    title: t('孟婆的汤', 'Meng Po’s bowl'),
    met: tally('failures', 1),
    text: fill(
      t(
        '在一层地狱或一章的最后一趟上每输一次，孟婆就多盛一碗，最多 {most} 碗：地形和恶鬼都会手软，直到你赢下那一趟。不想喝，出发前推掉就是。闯十八层没有汤。',
        'Each time that you lose a floor or a chapter’s own run, Meng Po pours another bowl, up to {most}. They soften the ground and the ghosts until that run is won. You can refuse them as you set out. There are none in the Long Descent.',
      ),
      { most: BOWL.most },
    ),
  },
];
