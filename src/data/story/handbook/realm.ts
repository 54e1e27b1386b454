import { SEAL_STRENGTH } from '../../pieces/numbers';
import { FREE_SKILL_EVERY, SEAL_EVERY } from '../../ruler/growth';
import { fill, t } from '../../text';
import { RECKONING } from '../endings';
import { building, tally } from '../types';
import { percent, type Page } from './page';

export const REALM_PAGES: readonly Page[] = [
  {
    title: t('时辰', 'Time'),
    text: t(
      '路上的事等你拿主意，城里的事自己往前走。标准节奏下，地府一小时是人间一分钟。你不在的时候也照样算，一刻不少。',
      'The road waits for you; the city does not. At the standard pace an hour here is a minute of yours. Time away counts exactly as if you had stayed.',
    ),
  },
  {
    title: t('营造', 'Building'),
    met: building('yanwangHall'),
    text: t(
      '阎王殿到顶之前，别的建筑不能高过它。升级立刻完成，之后要冷却地府的一天；每亲自送达一趟，或花一枚魂晶，都能缩短它。库满了就不再产出。',
      'Until the hall is at its height, no building may outgrow it. An upgrade is instant, then needs a game day’s cooldown, which each hand delivery or soul crystal shortens. A full store stops producing.',
    ),
  },
  {
    title: t('专精', 'Specialising'),
    met: building('yanwangHall', 3),
    text: t(
      '建筑到三级，可以在两种专精里选一种，六级、九级时加深。图纸要用声望值换。',
      'At level 3 a building can take one of two specialisations, which deepens at 6 and 9. The blueprints cost reputation.',
    ),
  },
  {
    title: t('技能', 'Skills'),
    met: { type: 'level', at: 2 },
    text: fill(
      t(
        '六条路，每条三门。越用越熟，熟练过半才能学下一门。主动技能只能带几门，被动的一直有效。每 {levels} 级送一门。',
        'Six lines of three. Use a skill to grow proficient, and at half proficiency the next opens. You carry only a few active skills; passive ones always work. One is free every {levels} levels.',
      ),
      { levels: FREE_SKILL_EVERY },
    ),
  },
  {
    title: t('三色印', 'Seals'),
    met: { type: 'level', at: SEAL_EVERY },
    text: fill(
      t(
        '每 {levels} 级领一枚：朱印主战，青印主运，金印主治。每一枚还让同色法宝加的底钱与倍数多 {strength}。专一比博爱划算。',
        'Take one every {levels} levels: cinnabar for combat, jade for transport, gold for the realm. Each also raises by {strength} what pieces of its colour add to the count. Loyalty pays.',
      ),
      { levels: SEAL_EVERY, strength: percent(SEAL_STRENGTH) },
    ),
  },
  {
    title: t('威望、声望与因果', 'Prestige, reputation and karma'),
    met: tally('chapters', 1),
    text: t(
      '威望与因果值只增不减，用来开启区域、隐道和轮回台。声望值是拿来花的：换图纸，换商人的交情。',
      'Prestige and karma are never spent: they open zones, hidden lanes and the wheel. Reputation is for spending, on blueprints and on merchants’ favour.',
    ),
  },
  {
    title: t('鬼差', 'Couriers'),
    met: tally('couriersHired', 1),
    text: t(
      '每个鬼差都掷自己的骰子，走你走过的路。他们只挣钱；经验、威望、材料和故事，得你自己去走。你每送达一趟，都替他们开一阵子道。',
      'Every courier rolls a die of its own along your roads. They earn only coins: experience, prestige, materials and the story come from your own runs. Each of your deliveries clears the way for them for a while.',
    ),
  },
  {
    title: t('拥塞', 'Jams'),
    met: tally('couriersHired', 10),
    text: t(
      '鬼门关、奈何桥和渡口一次只过得了那么多，其余的排队。排久了会生出厉鬼。这时再雇人没有用：修那个最窄的地方，或者分一些人去走别的路。',
      'The gate, the bridge and the ferry pass only so many, and the rest queue. A long wait breeds a wraith. Hiring will not help: widen the narrowest place, or send some by another route.',
    ),
  },
  {
    title: t('当值', 'The shift'),
    met: tally('couriersHired', 30),
    text: t(
      '你最后一次发令之后，鬼差再干一个班次就歇下，等你回来。铸造厂越大，班次越长。',
      'After your last command the fleet works one shift, then rests until you return. A bigger mint pays for a longer shift.',
    ),
  },
  {
    title: t('水、疫、雾', 'Flood, plague and fog'),
    met: tally('couriersHired', 100),
    text: t(
      '天象事先有预报，每一种都让某条路变差。没有哪套安排能一直最好。',
      'Conditions are forecast, and each spoils a different plan. No arrangement stays best for ever.',
    ),
  },
  {
    title: t('提炼与买卖', 'Refining and trade'),
    met: building('refinery'),
    text: t(
      '游魂和扣下的魂可以炼成材料或魂珠，只有魂珠能上魂市。拍卖的买家各有心价，流拍也是常事。倒买倒卖赚不到钱。',
      'Strays and withheld souls refine into materials or beads, and only beads can be traded. Bidders at auction have private limits, and a lot can go unsold. There is no profit in buying to resell.',
    ),
  },
  {
    title: t('总账', 'The reckoning'),
    met: tally('chapters', 14),
    text: fill(
      t(
        '轮回台建成那天，你自己的一页也要写定。业障满 {dark} 是一种写法；阴德满 {bright} 而业障不到 {stain} 是另一种；其余的人，是第三种。',
        'On the day the wheel stands, your own page is written. It reads one way with {dark} sin or more, another with {bright} merit and under {stain} sin, and a third way for everyone else.',
      ),
      RECKONING,
    ),
  },
];
