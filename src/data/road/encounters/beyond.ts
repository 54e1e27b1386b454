import { gain, give } from '../../effects';
import { t } from '../../text';
import { deed, LOSE_A_TURN, spoils, type Encounter } from './shorthand';

export const PAST_THE_BRIDGE: readonly Encounter[] = [
  {
    id: 'mouthfulOfSoup',
    name: t('含着一口汤', 'A Mouthful of Soup'),
    text: t(
      '她的腮帮子一直鼓着：最后一口孟婆汤没咽。她还想记得一个名字。',
      'Her cheeks are bulging. She has not swallowed the last of the soup, because there is one name she wants to keep.',
    ),
    options: [
      {
        label: t('看别处', 'Look the other way'),
        text: t(
          '二十年后，会有人觉得一个陌生人很面熟。',
          'In twenty years somebody will find a stranger oddly familiar.',
        ),
        effects: deed(12),
      },
      {
        label: t('拍她后背', 'Pat her on the back'),
        text: t(
          '咕咚。那个名字落在地上，成了一块石头。',
          'Gulp. The name drops to the ground and turns to stone.',
        ),
        effects: [give('fate_stone'), gain('yezhang', 10)],
      },
    ],
  },
  {
    id: 'swappedTickets',
    name: t('换签', 'Swapping Lots'),
    text: t(
      '抽到“王侯”的想换那张“家猫”。抽到“家猫”的不干。',
      'The soul who drew “Prince” wants to swap with the one who drew “House Cat”. The cat is not interested.',
    ),
    options: [
      {
        label: t('各安天命', 'The lots stand'),
        text: t('未来的猫已经开始不理人了。', 'The future cat has already begun ignoring everyone.'),
        effects: [gain('reputation', 15)],
      },
      {
        label: t('收钱，硬换', 'Force the swap, for a fee'),
        text: t(
          '某国将有一位整天睡觉、爱推杯子的君主。',
          'Some country is getting a king who sleeps all day and pushes cups off tables.',
        ),
        effects: spoils(300, 10),
      },
    ],
  },
  {
    id: 'afraidToBeBorn',
    name: t('不敢出生', 'Cold Feet'),
    text: t(
      '一个魂抱着路标不撒手。“上回太疼了。”',
      'A soul has both arms round a signpost. “It hurt too much last time.”',
    ),
    options: [
      {
        label: t('陪他坐坐', 'Sit with him'),
        text: t(
          '你们数了数好事：西瓜、午觉、下雪。数到第十一样，他松了手。',
          'You list the good parts: melon, naps, snow. At the eleventh he lets go.',
        ),
        effects: [...deed(15), LOSE_A_TURN],
      },
      {
        label: t('那就留下吧', 'Then stay, and be useful'),
        text: t('他没问留下来做什么。', 'He does not ask what for.'),
        effects: [{ type: 'stray', grade: 'rare' }, gain('yezhang', 8)],
      },
    ],
  },
];

export const UNDERGROUND: readonly Encounter[] = [
  {
    id: 'overdueSentence',
    name: t('刑期已满', 'Time Served'),
    text: t(
      '他的刑期四十年前就满了，没人来通知。他还在自觉地受刑。',
      'His sentence ended forty years ago and nobody told him. He has been conscientiously carrying on.',
    ),
    options: [
      {
        label: t('当场开释', 'Sign his release'),
        text: t('他把刑具擦干净、放回原处才走。', 'He wipes down the equipment before he goes.'),
        effects: [gain('stamina', -10), ...deed(14)],
      },
      {
        label: t('领走他的口粮钱', 'Claim his ration money'),
        text: t('四十年的，不是小数。', 'Forty years of it comes to a tidy sum.'),
        effects: spoils(240, 12),
      },
    ],
  },
  {
    id: 'wetFootprints',
    name: t('湿脚印', 'Wet Footprints'),
    text: t(
      '一个浑身滴水的魂问你：“雨停了吗？我晒的被子还没收。”',
      'A dripping soul stops you. “Has it stopped raining? I left the quilts out.”',
    ),
    options: [
      {
        label: t('把灯借她烤一烤', 'Let her dry by your lantern'),
        cost: { soulPower: 15 },
        text: t(
          '她盯着灯看了半天。“这是我们那儿的扎法。”',
          'She looks hard at the lantern. “That’s how we fold them back home.”',
        ),
        effects: [...deed(10), give('river_water')],
      },
      {
        label: t('说停了', 'Say that it has'),
        text: t('她高兴地给你指了路。', 'She is delighted, and shows you the way.'),
        effects: [{ type: 'boost', pips: 2 }],
      },
    ],
  },
];
