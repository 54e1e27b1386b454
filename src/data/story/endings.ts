import { t, type Text } from '../text';
import { say } from './cast';
import { tally, type Scene } from './types';

export const ENDING_IDS = ['ferried', 'keeper', 'secondBook'] as const;
export type EndingId = (typeof ENDING_IDS)[number];

/** From `dark` 业障 the ending is the second book. Under `stain` 业障 and from `bright` 阴德 it is the ferry. */
export const RECKONING = { dark: 300, stain: 50, bright: 2000 };

export interface Ending {
  title: Text;
  /** Who comes to this ending; the blanks are those of `RECKONING`. */
  earnedBy: Text;
  scene: Scene;
  /** What the register finally says of the ruler. */
  entry: Text;
}

export const ENDINGS: Record<EndingId, Ending> = {
  ferried: {
    title: t('渡人者', 'The One Who Is Ferried'),
    earnedBy: t(
      '阴德不少于 {bright}，业障少于 {stain}',
      'At least {bright} merit, and less than {stain} sin',
    ),
    scene: [
      say(
        'judge',
        '轮子转了。天庭回文：账目无误。……下官能再念一遍吗？账目无误。',
        'The wheel turns, and Heaven has replied: “Accounts in order.” May I read that again? “Accounts in order.”',
      ),
      say(
        'whiteWuchang',
        '快看上游！那是什么？今天又不是中元！',
        'Look, upstream! What’s all that? It isn’t Ghost Night!',
      ),
      say(
        'diting',
        '是一万个孩子。他们什么都不记得，只是不知为什么，都想往河里放一盏灯。',
        'Ten thousand children. They remember nothing. They all just felt, for some reason, like putting a lantern on the river.',
      ),
      say('blackWuchang', '每盏里，都是你的名字。', 'Same name in every one. Yours.'),
      say(
        'mengpo',
        '另外半碗我给你留着，不急。青芦县又有人家了，有个爱晒被子的姑娘，过些年会想要个孩子。',
        'I’ve kept your other half bowl. No hurry. There are people in Qinglu again, and a girl who likes airing quilts. In a few years she’ll want a child.',
      ),
      say(
        'dizang',
        '到那天，你坐着就好。这一回，我们撑船。',
        'When the day comes, just sit. This time, we’ll take the pole.',
      ),
    ],
    entry: t(
      '{name}，青芦县人。渡人一万零一。欠这个世界的：无。',
      '{name}, of Qinglu. Ferried ten thousand and one. Owing to the world: nothing.',
    ),
  },
  keeper: {
    title: t('执笔人', 'The Keeper of the Brush'),
    earnedBy: t('功过之间', 'Somewhere between merit and sin'),
    scene: [
      say(
        'judge',
        '轮子转了，账也平了。大人这一页，有功有过，下官不知该怎么写。',
        'The wheel turns and the books balance. As for your page, there is good and bad on it, and I hardly know what to put.',
      ),
      say('ruler', '照实写。', 'Put what happened.'),
      say(
        'judge',
        '连{briber}那一笔也写？……是。',
        'Even the business with {briber}? ...Very good.',
        tally('bribes', 1),
      ),
      say(
        'mengpo',
        '干净的人坐不了这把椅子，他们不知道人是怎么弄脏的。你留下吧。',
        'The spotless are no use in that chair. They don’t know how people get dirty. You’d better stay.',
      ),
      say(
        'judge',
        '今日第一件：临水县，溺亡一人。六岁。',
        'First item of the day. Linshui county, drowned: one. Aged six.',
      ),
      say(
        'ruler',
        '……把笔给我。再备一盏灯，我自己去接。',
        '...Give me the brush. And light a lantern. I’ll fetch this one myself.',
      ),
    ],
    entry: t(
      '{name}，青芦县人。在任。笔落得很慢，从不滴墨。',
      '{name}, of Qinglu. In office. Slow with the brush, and never lets it drip.',
    ),
  },
  secondBook: {
    title: t('第二本账', 'The Second Book'),
    earnedBy: t('业障不少于 {dark}', 'At least {dark} sin'),
    scene: [
      say(
        'judge',
        '轮子转了。青芦县的账平了。只是……它报上去的数，又差了一些。',
        'The wheel turns, and Qinglu is settled. Only the count it is about to send up is out again, a little.',
      ),
      say(
        'judge',
        '从{briber}起，一笔一笔，都是大人任上的。',
        'It begins with {briber}. Every entry is from your own reign.',
        tally('bribes', 1),
      ),
      say('ruler', '一万个人过了河。路是要花钱修的。', 'Ten thousand people got across. Roads cost money.'),
      say('mengpo', '是啊。他当年也有个很好的理由。', 'So they do. He had a very good reason too.'),
      say('ruler', '判官，那一页，你当初是怎么撕的？', 'Judge. That page. How did you get it out so neatly?'),
      say(
        'smith',
        '不用伸手，尺寸我早量好了。不急着用。钥匙，我照旧会多打一把。',
        'No need to hold out your wrists. I took the size a while ago. There’s no rush. And I’ll make a key, as usual.',
      ),
    ],
    entry: t('（此页已被撕去。撕口很整齐。）', '(This page has been torn out. Very neatly.)'),
  },
};
