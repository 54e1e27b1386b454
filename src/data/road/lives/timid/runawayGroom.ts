import { t } from '../../../text';
import type { Life } from '../../types';

export const runawayGroom: Life = {
  id: 'runawayGroom',
  name: t('书生柳梦生', 'Liu the Dreamer'),
  line: t('约好私奔，去晚了', 'Was late for his own elopement'),
  trait: 'timid',
  plea: t(
    '我去了的。那晚雨太大，我在渡口等到天亮，没等着她。我没告诉过任何人。',
    'I did go. I stood at the ferry all night in the pouring rain, and she never came. I had told nobody.',
  ),
  register: [
    { text: t('他为她写了一辈子的诗', 'He wrote poems to her all his life') },
    { text: t('她爹带着人，在半路上截住了她', 'Her father and his men were waiting for her on the road') },
  ],
  questions: [
    {
      ask: t('那一夜，你写诗了吗？', 'Did you write anything that night?'),
      good: t(
        '写不了。那夜落下的病，半年握不住笔。',
        'How could I? The chill kept me from holding a brush for months.',
      ),
      wicked: t(
        '写了。灯下听雨，炉上温着酒，一挥而就。',
        'My best piece. By the stove, listening to the rain, it simply flowed.',
      ),
    },
    {
      ask: t('你们打算去哪儿？', 'Where did you mean to go?'),
      text: t(
        '没想好。下游。她说她会织布，我说我会作诗，她想了想，说她会多织些。',
        'We hadn’t decided. Downstream. She said she could weave. I said I could write poems. She said she would weave more.',
      ),
    },
    { ask: t('她是个什么样的人？', 'What was she like?'), text: t('比我胆子大。', 'Braver than me.') },
    {
      ask: t('诗集卖得如何？', 'How did the poems sell?'),
      text: t('书商说一般。书商盖了新房。', 'Poorly, says the printer. He has a new house.'),
    },
  ],
  witness: {
    who: t('他的房东', 'His landlady'),
    good: t('第二天我从他鞋里倒出一条小鱼。', 'Next morning I tipped a minnow out of his shoe.'),
    wicked: t(
      '第二天他的鞋是干的，房钱也忽然有了。',
      'Next morning his shoes were dry, and he suddenly had the rent.',
    ),
  },
  reveal: {
    good: t(
      '告密的是她的丫鬟。他每年那一夜都去渡口，站到天亮。',
      'It was her maid who told. Every year on that night he went to the ferry, and stood until dawn.',
    ),
    wicked: t('她被沉了塘。诗集卖得很好。', 'They drowned her in the pond. The poems sold very well.'),
  },
};
