import { t } from '../../../text';
import type { Life } from '../../types';

export const cowherd: Life = {
  id: 'cowherd',
  name: t('牛娃', 'Little Ox'),
  line: t('九岁，会学十二种鸟叫', 'Nine; can do twelve kinds of bird'),
  trait: 'child',
  plea: t(
    '东家要杀牛，我就牵着它躲进了山。后来下雪了。牛回家了吗？',
    'The master was going to kill the buffalo, so I hid it in the hills. Then it snowed. Did the buffalo get home?',
  ),
  register: [
    { text: t('他把东家的牛带进了山里', 'He took the master’s buffalo into the hills') },
    {
      text: t(
        '山那边是邻县的牛市，屠户都在那儿收货',
        'Over those hills is the market where the butchers buy',
      ),
      premise: true,
    },
  ],
  questions: [
    {
      ask: t('在山里，你身上带着什么？', 'What had you on you, in the hills?'),
      good: t(
        '豆饼，给它留的。它夜里要吃一回。',
        'Bean cake. I was saving it. He likes something in the night.',
      ),
      wicked: t(
        '三吊钱，我自己挣的。那根绳还另算了五文。',
        'Three strings of cash, all mine. I got five coppers extra for the rope.',
      ),
    },
    {
      ask: t('学一个鸟叫听听？', 'Will you do us a bird?'),
      text: t('布谷。这个最容易。', 'Cuckoo. That’s the easy one.'),
    },
    {
      ask: t('东家待你怎样？', 'How did the master treat you?'),
      text: t(
        '管饭，不管饱。过年给过我一双鞋，是他儿子穿小了的，两只都是左脚。',
        'He gave me meals. Not big ones. At New Year he gave me his son’s old shoes, and they were both for the left foot.',
      ),
    },
    {
      ask: t('那头牛多大了？', 'How old was the buffalo?'),
      text: t('比我大三岁。', 'Three years older than me.'),
    },
  ],
  witness: {
    who: t('一个樵夫', 'A woodcutter'),
    good: t('找着他时，他的棉袄盖在牛身上。', 'When we found him, his coat was over the buffalo.'),
    wicked: t(
      '找着他时，雪里只有他自己往回走的脚印。',
      'When we found him, his were the only tracks, and they were coming back.',
    ),
  },
  reveal: {
    good: t(
      '牛回家了。东家没再提杀牛的事，养到它老死。',
      'It did. The master never mentioned the butcher again.',
    ),
    wicked: t(
      '东家根本没想杀牛。那头牛跟着他走，一路都没用牵。',
      'The master had never meant to kill it. It followed the boy to market without being led.',
    ),
  },
};
