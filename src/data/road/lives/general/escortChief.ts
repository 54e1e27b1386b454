import { t } from '../../../text';
import type { Life } from '../../types';

export const escortChief: Life = {
  id: 'escortChief',
  name: t('镖头雷震', 'Lei the Bodyguard'),
  line: t('走镖二十年，只失过一趟', 'Lost one convoy in twenty years'),
  trait: 'general',
  plea: t(
    '贼是半夜来的。弟兄们跟他们拼了一个时辰，都战死了，我是爬回来的。',
    'They came at midnight. My brothers fought them for an hour, and died fighting. I crawled home.',
  ),
  register: [
    { text: t('他背上有一道长疤', 'He has a long scar on his back') },
    {
      good: t(
        '验尸单：十二人，十二把刀，刃口都卷了',
        'The inquest: twelve men, twelve swords, every edge like a saw',
      ),
      wicked: t(
        '验尸单：十二人，十二把刀，都在鞘里',
        'The inquest: twelve men, twelve swords, every one in its sheath',
      ),
    },
  ],
  questions: [
    {
      ask: t('那趟押的是什么？', 'What were you carrying?'),
      text: t('八万两官银，和一只鹦鹉。', 'Eighty thousand taels, and a parrot.'),
    },
    {
      ask: t('贼有多少人？', 'How many were there?'),
      text: t('天黑，没数。', 'It was dark. I didn’t count.'),
    },
    {
      ask: t('疤怎么在背上？', 'Why is the scar on your back?'),
      text: t('刀是从那边来的。', 'That is the side that the sword came from.'),
    },
    {
      ask: t('后来还走镖吗？', 'Did you ride again?'),
      text: t('不走了。听不得马铃响。', 'No. I couldn’t stand the sound of harness bells.'),
    },
  ],
  witness: {
    who: t('那只鹦鹉', 'A parrot'),
    good: t('“镖头快走！”“我不走！”“镖头快走！”', '"Run, chief!" "I’m staying!" "Run, chief!"'),
    wicked: t('“镖头怎么不喝？”“你们喝，你们喝。”', '"Not drinking, chief?" "After you, lads. After you."'),
  },
  reveal: {
    good: t(
      '那道疤是他趴在最小的弟兄身上挨的。十二家的老小，他养了二十年。',
      'He got the scar lying on top of the youngest. He kept twelve families for twenty years.',
    ),
    wicked: t(
      '那晚的酒是他斟的。那道疤花了他二两银子。',
      'He poured the wine that night. The scar cost him two taels.',
    ),
  },
};
