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
        text: t(
          '第九位老太太一眼认出了那笔丑字。',
          'The ninth old lady knows that dreadful handwriting at once.',
        ),
        effects: [gain('stamina', -10), ...deed(10)],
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
        text: t(
          '梦里两人吵了一架，很尽兴。银子的事差点又忘了。',
          'They have a thoroughly enjoyable quarrel, and he nearly forgets the silver again.',
        ),
        effects: [gain('soulPower', -10), ...deed(10), gain('reputation', 5)],
      },
      {
        label: t('问清是哪棵枣树', 'Ask which date tree'),
        text: t('他说得很仔细，还谢了你。', 'He gives careful directions, and thanks you.'),
        effects: spoils(160, 10),
      },
    ],
  },
  {
    id: 'oneShoe',
    name: t('少一只鞋', 'One Shoe Short'),
    text: t(
      '家里人给她穿寿鞋时哭花了眼，两只都是左脚。她一瘸一拐，不肯怪他们。',
      'Her family were crying too hard to see, and buried her in two left shoes. She limps along and will not hear a word against them.',
    ),
    options: [
      {
        label: t('背她一段', 'Carry her a while'),
        text: t('她在你背上夸了一路儿女。', 'She praises her children all the way, into your ear.'),
        effects: [...deed(12), LOSE_A_TURN],
      },
      {
        label: t('卖她一双草鞋', 'Sell her some sandals'),
        text: t('她买了，却还是把那两只抱在怀里。', 'She pays, and carries the two left shoes in her arms.'),
        effects: [{ type: 'loot', coins: 40 }],
      },
    ],
  },
  {
    id: 'spiderLilies',
    name: t('花叶不相见', 'Flower and Leaf'),
    text: t(
      '彼岸花开时没有叶，长叶时没有花。一朵花托你给叶子带句话。',
      'The spider lily flowers without leaves and leafs without flowers. One bloom asks you to take a message to its leaf.',
    ),
    options: [
      {
        label: t('把话写在土里', 'Write it in the soil'),
        text: t(
          '土里已经有一行字了，是叶子去年留的。',
          'There is a line there already. The leaf left it last year.',
        ),
        effects: deed(6),
      },
      {
        label: t('摘了，是味好药', 'Pick it; it is good medicine'),
        text: t('话没说完。', 'It had not quite finished.'),
        effects: [give('spider_lily', 2), gain('yezhang', 2)],
      },
    ],
  },
  {
    id: 'notDeadYet',
    name: t('抓错了人', 'The Wrong Wang'),
    text: t(
      '此王二非彼王二。他身子还是温的，可公文已经盖了印。',
      'They have fetched the wrong Wang Er. His body is still warm, but the paperwork has been stamped.',
    ),
    options: [
      {
        label: t('送他还阳', 'Run him home'),
        text: t(
          '他在自己的灵堂上坐起来，正赶上开席。',
          'He sits up at his own wake, just in time for the food.',
        ),
        effects: [...deed(15), gain('reputation', 10), LOSE_A_TURN],
      },
      {
        label: t('来都来了', 'Well, he is here now'),
        text: t('队伍里多了一个不停叹气的。', 'Your party gains someone who sighs a great deal.'),
        effects: [{ type: 'cargo', change: 1 }, gain('yezhang', 12)],
      },
    ],
  },
  {
    id: 'unfinishedGame',
    name: t('残局', 'The Unfinished Game'),
    text: t(
      '两个老头一盘棋下了两百年。谁输谁先去投胎，所以谁也不肯赢。',
      'Two old men have played one game of chess for two centuries. The loser must be reborn first, so neither will win.',
    ),
    options: [
      {
        label: t('批他们做双胞胎', 'Put them down as twins'),
        cost: { coins: 50 },
        text: t(
          '改文书花了点钱。他们已经在争谁当哥哥了。',
          'There is a filing fee. They are already arguing over who will be the elder.',
        ),
        effects: [...deed(12), gain('reputation', 5)],
      },
      {
        label: t('在旁边看一会儿', 'Watch for a while'),
        text: t('你学到了一百种不赢的办法。', 'You learn a hundred ways not to win.'),
        effects: [gain('exp', 120)],
      },
    ],
  },
  {
    id: 'paperHorse',
    name: t('纸马', 'The Paper Horse'),
    text: t(
      '一匹纸扎的马在等它的小主人。它很快，只能骑一回。',
      'A paper horse is waiting for its young master. It is very fast, and good for one ride.',
    ),
    options: [
      {
        label: t('给它补好耳朵', 'Mend its torn ear'),
        text: t('远处有个孩子喊了一声，它跑过去了。', 'A child shouts in the distance, and it gallops off.'),
        effects: deed(7),
      },
      {
        label: t('骑上就走', 'Ride it'),
        text: t('三里之后，它散成一地竹篾。', 'A mile on, it is a scatter of bamboo.'),
        effects: [{ type: 'step', tiles: 3 }, gain('yezhang', 5)],
      },
    ],
  },
  {
    id: 'lastAria',
    name: t('没唱完的戏', 'The Last Aria'),
    text: t(
      '她死在台上，差最后四句。她说不唱完不走，可唱起来很慢。',
      'She died on stage with four lines to go, and will not leave until she has sung them. They are very slow lines.',
    ),
    options: [
      {
        label: t('坐下，叫好', 'Sit down and applaud'),
        text: t(
          '满路的魂都停下来听。你觉得浑身松快。',
          'The whole road stops to listen. You get up feeling new.',
        ),
        effects: [...deed(8), gain('soulPower', 20), { type: 'heal', share: 0.3 }, LOSE_A_TURN],
      },
      {
        label: t('趁大家听戏，赶紧过', 'Slip past while they listen'),
        text: t('路从没这么空过。', 'The road has never been so clear.'),
        effects: [SAVE_A_TURN],
      },
    ],
  },
];
