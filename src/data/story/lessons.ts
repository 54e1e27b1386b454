import type { Need } from '../needs';
import { SEAL_EVERY } from '../ruler/growth';
import { t, type Text } from '../text';
import { say } from './cast';
import { PIECE_LESSONS } from './pieceLessons';
import type { Place } from './places';
import { TRIAL_LESSONS } from './trialLessons';
import { building, floorBeaten, tally, type Lesson } from './types';
import { VENTURE_LESSONS } from './ventureLessons';

/** The first step is behind the player by the time there is a game: it is the making of the character. */
export const TUTORIAL_STEPS: readonly Text[] = [
  t('立名', 'Take a name'),
  t('上路', 'Walk the road'),
  t('营造', 'Build'),
  t('治理', 'Rule'),
];

const ROAD: Place = { panel: 'road' };
const HALL: Place = { panel: 'realm', building: 'yanwangHall' };
const runs = (at: number): Need => tally('deliveries', at);

const ALL = {
  contract: {
    step: 2,
    phase: 'contract',
    place: ROAD,
    after: [],
    until: [tally('runsBegun', 1)],
    line: say(
      'whiteWuchang',
      '挑一份差事，把这几个魂送到奈何桥。头一趟有我们跟着，砸不了。',
      'Pick a contract and walk its souls to the bridge. We’ll shadow your first trip, so it can’t fail.',
    ),
  },
  roll: {
    step: 2,
    phase: 'roll',
    place: ROAD,
    after: [],
    until: [tally('rolls', 2)],
    line: say(
      'whiteWuchang',
      '掷骰子，几点走几格。掷出六，还能再掷！',
      'Roll the die and walk that many tiles. A six rolls again!',
    ),
  },
  nudge: {
    step: 2,
    phase: 'land',
    place: ROAD,
    after: [],
    until: [tally('nudges', 1), tally('rolls', 5)],
    line: say(
      'blackWuchang',
      '只有落脚那格算数。不喜欢，就花点体力，挪一步。',
      'Only the tile you land on counts. Don’t like it? Spend stamina and nudge.',
    ),
  },
  fork: {
    step: 2,
    phase: 'fork',
    place: ROAD,
    after: [],
    until: [runs(1)],
    line: say(
      'whiteWuchang',
      '岔路！越凶的路，捡到的越多。格子都是明的，先看再选。',
      'A fork! The nastier the lane, the richer the loot. The tiles are face up, so look first.',
    ),
  },
  fight: {
    step: 2,
    phase: 'fight',
    place: ROAD,
    after: [],
    until: [tally('fightsWon', 1)],
    line: say(
      'blackWuchang',
      '它下一招是明的。重击、夺魂，就守。别的，就打。',
      'It shows its next move. Smash or snatch: guard. Anything else: hit it.',
    ),
  },
  judge: {
    step: 2,
    phase: 'judge',
    place: ROAD,
    after: [],
    until: [tally('judgements', 1)],
    line: say(
      'judge',
      '供词里总有一处能查的。请大人问两句，圈出对得上或对不上的那条，再判。书吏嘛，是靠猜的。',
      'A plea has a detail to test, my lord. Ask, ring what settles it, and rule. The clerk only guesses.',
    ),
  },
  build: {
    step: 3,
    phase: 'contract',
    place: HALL,
    after: [runs(1)],
    until: [building('yanwangHall')],
    line: say(
      'judge',
      '钱够了。请大人先把阎王殿盖起来，下官淋了七十年的露水。',
      'We have the money. Do build the Hall of Yama, my lord. I have been working in the dew for seventy years.',
    ),
    saving: {
      building: 'yanwangHall',
      text: t(
        '盖阎王殿要 {cost}，还差 {short}。请大人再走一趟，下官再淋一夜露水。',
        'The Hall of Yama costs {cost}, and we are {short} short. Do walk the road again, my lord. I can bear another night’s dew.',
      ),
    },
  },
  ...VENTURE_LESSONS,
  ...PIECE_LESSONS,
  ...TRIAL_LESSONS,
  collect: {
    step: 3,
    phase: 'contract',
    place: HALL,
    after: [building('yanwangHall'), runs(2)],
    until: [tally('collections', 1)],
    line: say(
      'mengpo',
      '殿里的香火箱自己会攒钱，满了就不攒了。去收一收。',
      'The hall’s incense box fills by itself, and stops when it’s full. Go and empty it.',
    ),
  },
  upgrade: {
    step: 4,
    phase: 'contract',
    place: HALL,
    after: [building('yanwangHall'), runs(3)],
    until: [building('yanwangHall', 2)],
    line: say(
      'judge',
      '大殿每高一级，酬金和经验都跟着涨。到了二级，还能雇鬼差。',
      'Each level of the hall raises your fees and experience. At level 2 you can hire couriers.',
    ),
  },
  hire: {
    step: 4,
    phase: 'contract',
    place: { panel: 'fleet' },
    after: [building('yanwangHall', 2)],
    until: [tally('couriersHired', 1)],
    line: say(
      'oxHead',
      '雇个鬼差吧，大人。您走您的，他挣他的，钱都归您。',
      'Hire a courier, chief. You walk your road, he walks his, and you get the money.',
    ),
  },
  skill: {
    step: 4,
    phase: 'contract',
    place: { panel: 'ruler', tab: 'skills' },
    after: [{ type: 'level', at: SEAL_EVERY }],
    until: [tally('skillsLearnt', 1), runs(16)],
    line: say('blackWuchang', '一门手艺，不够。再学一门。', 'One skill isn’t enough. Learn another.'),
  },
  descend: {
    step: 4,
    phase: 'contract',
    place: { panel: 'road', route: 'descent' },
    after: [tally('chapters', 2)],
    until: [floorBeaten(0)],
    line: say(
      'whiteWuchang',
      '差事上头那一排能换路。迷魂林钱多；要去地裂，就选“下地底”。',
      'The row above the contracts picks the road. The forest pays more; for the rift, choose the Descent.',
    ),
  },
  gear: {
    step: 4,
    phase: 'contract',
    place: { panel: 'bag' },
    after: [tally('chapters', 3)],
    until: [tally('gearWorn', 1)],
    line: say('smith', '兵器揣在行囊里不顶用。穿上。', 'Gear does nothing in the bag. Put it on.'),
  },
  trade: {
    step: 4,
    phase: 'contract',
    place: { panel: 'trade' },
    after: [tally('chapters', 4)],
    until: [tally('bought', 1), tally('sold', 1), tally('chapters', 6)],
    line: say(
      'peddler',
      '大人，来冥市瞧瞧？茶、骰子、丹药都有，用不着的小的也收。',
      'Come and see the market, my lord. Tea, dice, pills, and I’ll buy what you don’t need.',
    ),
  },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof ALL;
export const LESSONS: Record<LessonId, Lesson> = ALL;
export const LESSON_IDS = Object.keys(ALL) as LessonId[];
