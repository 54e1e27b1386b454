import { t } from '../../../text';
import type { Life } from '../../types';

export const filialSon: Life = {
  id: 'filialSon',
  name: t('孝子范同', 'Fan the Dutiful'),
  line: t('守墓三年，得了一座牌坊', 'Mourned three years and won an arch for it'),
  trait: 'fresh',
  plea: t(
    '家母最后五年下不了床。一日三餐，都是我亲手喂的。',
    'Mother could not leave her bed for her last five years. I fed her every meal with my own hand.',
  ),
  register: [
    { text: t('他在葬礼上哭昏过去三次', 'He fainted three times at the funeral') },
    {
      text: t(
        '那座牌坊，免了他家三代的徭役',
        'The arch excuses his family from labour for three generations',
      ),
    },
  ],
  questions: [
    {
      ask: t('老太太最爱吃什么？', 'What did she like to eat?'),
      good: t(
        '蛋羹。得从左边喂，右边咽不下去。',
        'Steamed egg. From the left side; she couldn’t swallow on the right.',
      ),
      wicked: t(
        '炒蚕豆吧。她总是自己去灶上抓。',
        'Fried beans, I believe. She was always in the kitchen after them.',
      ),
    },
    {
      ask: t('守墓三年，都做些什么？', 'What did you do for three years at the grave?'),
      text: t(
        '拔草。草长得很快。后来有人来参观，我就在草棚门口摆了条长凳。',
        'Weeded. It comes up very fast. Later on people came to look at me, so I put out a bench.',
      ),
    },
    {
      ask: t('牌坊是谁去求的？', 'Who applied for the arch?'),
      text: t('族长。他也姓范。', 'The head of the clan. He is a Fan too.'),
    },
    {
      ask: t('令尊呢？', 'And your father?'),
      text: t('走得早，没赶上。', 'He died early, and missed all this.'),
    },
  ],
  witness: {
    who: t('他家的邻居', 'His neighbour'),
    good: t(
      '他家院里天天晾着褥子，都是他自己洗。',
      'There was bedding on his line every day, and he washed it himself.',
    ),
    wicked: t(
      '他家柴房天天有人咳嗽，他说那是只羊。',
      'There was coughing from his woodshed every day. He said it was a goat.',
    ),
  },
  reveal: {
    good: t(
      '他昏过去，是因为五年没睡过一个整觉。',
      'He fainted because he had not slept a night through in five years.',
    ),
    wicked: t(
      '他娘在桥头等着，还想替他求情。',
      'His mother is waiting at the bridge, hoping to put in a word for him.',
    ),
  },
};
