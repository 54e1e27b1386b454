import { t } from '../../../text';
import type { Life } from '../../types';

export const kiteGirl: Life = {
  id: 'kiteGirl',
  name: t('小满', 'Xiaoman'),
  line: t('七岁，手里还攥着风筝线', 'Seven, and still holding the kite string'),
  trait: 'child',
  plea: t(
    '是我自己贪玩爬上去的，不关弟弟的事。他一直在屋里睡觉，我没碰过他。',
    'I climbed up there for fun. It had nothing to do with my brother. He was asleep indoors, and I never touched him.',
  ),
  register: [
    { text: t('大人说过不许上房', 'She had been told never to go on the roof') },
    {
      text: t(
        '风筝是弟弟的，那年家里只买了一只',
        'The kite was her brother’s. There had been money for only one',
      ),
    },
  ],
  questions: [
    {
      ask: t('弟弟那天穿的什么鞋？', 'What shoes had your brother on?'),
      good: t(
        '虎头鞋，在瓦上直打滑，我好容易才把他塞回天窗……啊。',
        'His tiger ones. They kept slipping on the tiles, I only just got him back through the... oh.',
      ),
      wicked: t(
        '虎头鞋，在瓦上直打滑。我跟他说，再往边上走一点……啊。',
        'His tiger ones. They kept slipping on the tiles. I told him, just a bit nearer the edge... oh.',
      ),
    },
    {
      ask: t('风筝是什么样的？', 'What sort of kite was it?'),
      text: t('燕子。尾巴是红的。', 'A swallow, with a red tail.'),
    },
    {
      ask: t('房顶上看得见什么？', 'What could you see from the roof?'),
      text: t('没敢看。', 'I didn’t look.'),
    },
    {
      ask: t('爹娘疼你吗？', 'Were your parents good to you?'),
      text: t(
        '有弟弟以前，很疼。现在鸡蛋都归他。不过我可以舔碗，碗上还剩不少。',
        'Very, before there was him. He gets the egg now. But I am allowed to lick the bowl, and he leaves quite a lot.',
      ),
    },
  ],
  witness: {
    who: t('屋脊上的猫', 'The cat on the roof'),
    good: t(
      '小的先上来。大的后上来，一路哭，一路伸着手。',
      'The small one came up first. The big one came after, crying, with her arms out.',
    ),
    wicked: t(
      '小的不肯上来。大的扶着梯子，说上头有糖。',
      'The small one didn’t want to come up. The big one held the ladder, and said there were sweets.',
    ),
  },
  reveal: {
    good: t(
      '她把弟弟推回了天窗里。到现在还怕他挨打。',
      'She pushed him back through the skylight. She is still worried that he will be spanked.',
    ),
    wicked: t(
      '弟弟挂在了枣树上，没事。她探头去看他摔着没有，探得太远了。',
      'Her brother landed in the date tree, unhurt. She leaned out to see, and leaned too far.',
    ),
  },
};
