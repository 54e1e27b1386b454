import { t } from '../../../text';
import type { Life } from '../../types';

export const bunThief: Life = {
  id: 'bunThief',
  name: t('二丫', 'Second Girl'),
  line: t('五岁，兜里有半个包子', 'Five, with half a bun in her pocket'),
  trait: 'child',
  plea: t(
    '包子是我偷的，给娘的。我吃过了，我不饿。我是从大铺子里拿的，他们有好多。',
    'I stole the bun, for Mother. I’ve already eaten. I’m not hungry. I took it from the big shop, where they have lots.',
  ),
  register: [
    { text: t('她娘病在破庙里，三天没吃东西', 'Her mother lay ill in a ruined shrine, three days unfed') },
    { text: t('丢了这个包子，有个孩子那天没吃上饭', 'Because of that bun, another child went without') },
  ],
  questions: [
    {
      ask: t('你拿的时候，包子在哪儿？', 'Where was the bun when you took it?'),
      good: t('在笼屉里。看笼屉的小哥哥在打盹。', 'In the steamer. The boy who minds it was asleep.'),
      wicked: t(
        '在一个小弟弟手里。他比我小，追不上。',
        'In a little boy’s hand. He was smaller than me, so he couldn’t catch up.',
      ),
    },
    {
      ask: t('怎么只剩半个？', 'Why only half?'),
      text: t('这半个是娘明天的。', 'This half is for Mother tomorrow.'),
    },
    {
      ask: t('是什么馅的？', 'What is the filling?'),
      text: t('不知道。闻着像肉。', 'I don’t know. It smells like meat.'),
    },
    {
      ask: t('知道偷东西不对吗？', 'Do you know that stealing is wrong?'),
      text: t('知道。娘说的。', 'Yes. Mother told me.'),
    },
  ],
  witness: {
    who: t('包子铺的掌柜', 'The bun seller'),
    good: t(
      '少了一个，我就罚学徒饿了一天，又撵了他。',
      'I was one short, so I stopped the apprentice’s supper and turned him out.',
    ),
    wicked: t(
      '我那天一个没少。倒是舍过一个，给门口的小叫花。',
      'I wasn’t short that day. I did give one away, to the beggar’s toddler.',
    ),
  },
  reveal: {
    good: t(
      '她娘多活了一天。那个学徒被撵出去时，正下着雪。',
      'Her mother lived one more day. It was snowing when the apprentice was turned out.',
    ),
    wicked: t(
      '她娘多活了一天。那个小弟弟，也三天没吃了。',
      'Her mother lived one more day. The little boy had not eaten for three days either.',
    ),
  },
  sentences: {
    good: t(
      '你让她过了桥。那半个包子，她还是不肯吃。',
      'You let her cross. She still will not eat the other half.',
    ),
    wicked: t(
      '你判她把那半个还给人家。两个孩子推来推去，至今还在桥头。',
      'You ordered her to give back the half. The two children are still at the bridge, pushing it to and fro.',
    ),
  },
};
