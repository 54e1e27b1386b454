import { gain, give } from '../../effects';
import { t } from '../../text';
import { deed, LOSE_A_TURN, SAVE_A_TURN, spoils, type Encounter } from './shorthand';

/** The dead, and what they have not finished with. */
export const BY_THE_ROADSIDE: readonly Encounter[] = [
  {
    id: 'misaddressedMoney',
    name: t('烧错的纸钱', 'Wrongly Addressed'),
    text: t(
      '一包纸钱从天上飘下来，上面只写着“给娘”。',
      'A bundle of spirit money drifts down, addressed only “To Mum”.',
    ),
    options: [
      {
        label: t('挨个去问', 'Ask around'),
        cost: { stamina: 10 },
        text: t(
          '第九位老太太一眼认出了那笔丑字。',
          'The ninth old lady knows that dreadful handwriting at once.',
        ),
        effects: deed(10),
      },
      {
        label: t('查无此人，充公', 'Addressee unknown'),
        text: t(
          '钱里夹着一张字条：天冷，添衣。',
          'There is a note among the money: It’s getting cold, buy a coat.',
        ),
        effects: spoils(110, 5),
      },
    ],
  },
  {
    id: 'waitingDog',
    name: t('等人的狗', 'The Waiting Dog'),
    text: t(
      '一条黄狗面朝阳间坐着。它的主人还有三十年阳寿。',
      'A yellow dog sits facing the land of the living. Its master has thirty years left.',
    ),
    options: [
      {
        label: t('给它搭个棚', 'Build it a shelter'),
        cost: { coins: 40 },
        text: t('它摇了一下尾巴，眼睛没离开路口。', 'It wags once, without taking its eyes off the road.'),
        effects: deed(12),
      },
      {
        label: t('借它带一段路', 'Borrow it as a guide'),
        text: t(
          '它带你抄了近路，又赶紧跑回去坐好。',
          'It shows you a short cut, then races back to its post.',
        ),
        effects: [{ type: 'boost', pips: 2 }],
      },
    ],
  },
  {
    id: 'lastDream',
    name: t('托梦', 'One Last Dream'),
    text: t(
      '路边的老汉想托个梦：银子埋在枣树下，他忘了告诉老伴。',
      'An old man begs to send a dream. The silver is under the date tree, and he forgot to tell his wife.',
    ),
    options: [
      {
        label: t('替他托梦', 'Send the dream'),
        cost: { soulPower: 10 },
        text: t(
          '梦里两人吵了一架，很尽兴。银子的事差点又忘了。',
          'They have a thoroughly enjoyable quarrel, and he nearly forgets the silver again.',
        ),
        effects: [...deed(10), gain('reputation', 5)],
      },
      {
        label: t('问清是哪棵枣树', 'Ask which date tree'),
        text: t('他说得很仔细，还谢了你。', 'He gives careful directions, and thanks you.'),
        effects: spoils(160, 10),
      },
    ],
  },
];
