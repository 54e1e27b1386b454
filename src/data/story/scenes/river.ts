import { say } from '../cast';
import { tally, type Script } from '../types';

/** Chapters 5 to 8: everything points to one drowned county. */
export const RIVER: readonly Script[] = [
  {
    opening: [
      say(
        'mengpo',
        '你那些鬼差全挤在我摊子前头等筏子，把客人都吓活了。',
        'Your couriers are all crowding round my stall, waiting for one raft. They’re frightening my customers to life.',
      ),
      say('ruler', '这里不是该有座桥吗？', 'Isn’t there supposed to be a bridge?'),
      say(
        'mengpo',
        '有过。老阎王走的前一夜，亲手拆的。',
        'There was. Old Yama pulled it down with his own hands, the night before he left.',
      ),
    ],
    closing: [
      say(
        'oxHead',
        '挖桥基挖出块碑，是老阎王的字：“一个也不许过，直到都能过。”',
        'We dug up a tablet under the pier, in the old king’s writing: “Let none cross until all can.”',
      ),
      say('horseFace', '后来还是孟婆偷偷扎了个筏子。', 'It was Meng Po who built the raft, on the quiet.'),
      say(
        'mengpo',
        '他赌他的气，死人又不能不死。',
        'He could sulk all he liked. People weren’t going to stop dying.',
      ),
    ],
  },
  {
    opening: [
      say(
        'courier',
        '报——桥头堵了！前面的走不动，后面的还在掷六！',
        'Report! The bridge is jammed! The front can’t move and the back keeps rolling sixes!',
      ),
      say(
        'mengpo',
        '等久了要生怨气，怨气久了要生厉鬼。排队这事，死人也受不了。',
        'Waiting breeds grudges, and grudges breed wraiths. Even the dead can’t stand a queue.',
      ),
      say(
        'horseFace',
        '再添人只会更堵。看看到底卡在哪儿，就修哪儿。',
        'More couriers will only make it worse. Find where it really sticks, and widen that.',
      ),
    ],
    closing: [
      say(
        'courier',
        '通了！排队的时候没事干，我们把生死簿的总数验算了一遍。',
        'It’s moving! We had nothing to do in the queue, so we checked the Judge’s sums.',
      ),
      say(
        'courier',
        '不是多了九千九百九十九个。是多了一万个，又少了一个。',
        'It isn’t 9,999 too many. It’s ten thousand too many, and one too few.',
      ),
      say('judge', '……谁教鬼差识数的？', '...Who taught the couriers arithmetic?'),
    ],
  },
  {
    opening: [
      say(
        'mengpo',
        '一座桥不够，就把渡口也开了。忘川闲着也是闲着。',
        'If one bridge won’t do, open the ferry. The river has nothing better to do.',
      ),
      say(
        'whiteWuchang',
        '可谁会撑船呢？我们这儿淹死的多，会水的少。',
        'But who can handle a boat? We mostly get the people who couldn’t.',
      ),
      say('ruler', '篙给我。', 'Give me the pole.'),
    ],
    closing: [
      say('blackWuchang', '撑得好。撑过一辈子。', 'Good stroke. A lifetime’s.'),
      say(
        'ruler',
        '婆婆，我在船上看见了。你每晚往河心的漩涡里倒汤。',
        'Granny, I saw you from the boat. Every night you pour soup into the whirlpool.',
      ),
      say(
        'mengpo',
        '那是姜汤，不忘事的。底下有人冷。',
        'That’s ginger soup. It doesn’t make you forget. There are people down there, and they’re cold.',
      ),
      say('ruler', '多少碗？', 'How many bowls?'),
      say('mengpo', '你不是已经会算了吗。', 'I thought you’d learnt to count.'),
    ],
  },
  {
    opening: [
      say(
        'judge',
        '大人与其整日查旧账，不如操心进项。地府该有自己的铸造厂。',
        'Instead of raking over old accounts, my lord might think of revenue. We ought to have a mint.',
      ),
      say(
        'peddler',
        '阳间烧来的纸钱，面额越来越大，小的收一张就找不开。',
        'The notes they burn up there get bigger every year. I can’t make change for a single one.',
      ),
      say(
        'judge',
        '此事繁琐，少说也要忙上几年。几十年更好。',
        'It is intricate work and should keep you busy for years. Decades, with luck.',
      ),
    ],
    closing: [
      say(
        'peddler',
        '旧钱回炉，小的按州县理了一遍。怪了：青芦县七十年没烧来过一张纸。',
        'I sorted the old notes by county for melting down. Funny thing: not one from Qinglu in seventy years.',
      ),
      say('whiteWuchang', '这么不孝？', 'What ungrateful children!'),
      say('blackWuchang', '是没人了。', 'No children.'),
      say(
        'judge',
        '账目的事，谁都有不便之处。大人袖子里那几笔，下官不也没问么。',
        'We all have entries we would rather not discuss. I have never asked about the ones up your sleeve.',
        tally('bribes', 3),
      ),
    ],
  },
];
