import { t } from '../../../text';
import type { Life } from '../../types';

export const thief: Life = {
  id: 'thief',
  name: t('梁上燕', 'The Swallow'),
  line: t('偷了一辈子，死时没鞋穿', 'A lifelong thief who died barefoot'),
  trait: 'greedy',
  plea: t(
    '偷来的都让我花了，吃喝嫖赌，一文不剩。骰子牌九，没有我不精的。',
    'I blew the lot. Wine, dice, you name it. There isn’t a game that I don’t know backwards.',
  ),
  register: [
    { text: t('州里的大户都被她光顾过', 'She burgled every great house in the province') },
    {
      text: t(
        '她每回得手，都要带走那家的一匣卖身契',
        'From each house she also took the box of servants’ deeds',
      ),
    },
  ],
  questions: [
    {
      ask: t('三颗骰子，最大掷几点？', 'What is the best throw with three dice?'),
      good: t(
        '二……二十五？反正那些纸我都拿去引火了，顺手。',
        'Twenty... five? Anyway, I only took those papers for kindling.',
      ),
      wicked: t(
        '十八，豹子通吃。我拿六个丫头的身契押过一把。',
        'Eighteen, and triples take all. I once put six housemaids on it.',
      ),
    },
    {
      ask: t('鞋呢？', 'Where are your shoes?'),
      text: t('没了。反正上房不用穿。', 'Gone. You don’t need them on a roof.'),
    },
    {
      ask: t('哪家最难进？', 'Which house was hardest?'),
      text: t(
        '养鹅的那家。狗可以喂，护院可以灌，鹅什么都不要，只要你的命。',
        'The one with geese. A dog can be fed and a guard can be got drunk, but a goose wants only your life.',
      ),
    },
    {
      ask: t('失过手吗？', 'Were you ever caught?'),
      text: t('在梁上睡着过一回。', 'I fell asleep on a beam once.'),
    },
  ],
  witness: {
    who: t('大户家的丫鬟', 'A bondmaid'),
    good: t(
      '她来过以后，老爷拿不出我的身契，我就回家了。',
      'After her visit the master had no paper for me, so I went home.',
    ),
    wicked: t(
      '她来过以后，赌坊的人拿着我的身契，把我领走了。',
      'After her visit a man from the gaming house had my paper, and took me away.',
    ),
  },
  reveal: {
    good: t(
      '她放了八百个人，又怕传出去，在同行里抬不起头。',
      'She freed eight hundred people, and was afraid that the other thieves would hear of it.',
    ),
    wicked: t(
      '身契比银子轻，又一样能下注。最后一把，她押的是鞋。',
      'Deeds are lighter than silver, and any table will take them. Her last stake was her shoes.',
    ),
  },
};
