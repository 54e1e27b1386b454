import { t } from '../../../text';
import type { Life } from '../../types';

export const falseChild: Life = {
  id: 'falseChild',
  name: t('“宝儿”', '“Precious”'),
  line: t('看着六岁，口音是前朝的', 'Looks six; has the accent of the last dynasty'),
  trait: 'child',
  plea: t(
    '人家今年六岁，什么都不懂。说话怪，是跟太奶奶学的。',
    'I’m only six. I don’t know anything. I talk funny because Great-granny brought me up.',
  ),
  register: [
    { text: t('一双眼睛又大又无辜', 'Such big, innocent eyes') },
    { text: t('有好几户人家收养过他，都没养多久', 'Several families took him in, none of them for long') },
  ],
  questions: [
    {
      ask: t('前朝亡的那年，是什么光景？', 'What was it like when the last dynasty fell?'),
      good: t(
        '太奶奶说，她躲在缸里。什么是前朝呀？',
        'Great-granny says she hid in a jar. What’s a dynasty?',
      ),
      wicked: t(
        '米卖到八百文，害得我连酒都戒了。我猜的。',
        'Rice at eight hundred, and I had to give up wine. I expect.',
      ),
    },
    {
      ask: t('想吃糖吗？', 'Would you like a sweet?'),
      text: t('要。有桂花的吗？', 'Yes, please. Is there osmanthus?'),
    },
    {
      ask: t('你怕不怕判官？', 'Are you afraid of the Judge?'),
      text: t(
        '他的胡子是真的吗？他刚才瞪我，我就冲他笑，他把笔都掉在地上了。',
        'Is his beard real? He glared at me just now, so I smiled at him, and he dropped his brush.',
      ),
    },
    {
      ask: t('会数数吗？', 'Can you count?'),
      text: t('会。一，二，三，好多。', 'Yes. One, two, three, lots.'),
    },
  ],
  witness: {
    who: t('他的一位养母', 'One of his foster mothers'),
    good: t(
      '他来时门牙刚掉，走时才长出半颗。是我们太穷。',
      'He came with a front tooth out, and left with it half grown. We were just too poor.',
    ),
    wicked: t(
      '他来时六岁。我头发白了，他还是六岁。',
      'He was six when he came. My hair went white, and he was six.',
    ),
  },
  reveal: {
    good: t(
      '他真的六岁。荒年里一家传一家，每家都省了几口给他。',
      'He really is six. In the famine he was passed from house to house, and each spared what it could.',
    ),
    wicked: t(
      '是个三百岁的老妖道，听说童魂判得轻。',
      'He is a sorcerer of three hundred, who heard that children get off lightly.',
    ),
  },
};
