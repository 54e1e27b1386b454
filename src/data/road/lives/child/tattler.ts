import { t } from '../../../text';
import type { Life } from '../../types';

export const tattler: Life = {
  id: 'tattler',
  name: t('小喇叭', 'Little Trumpet'),
  line: t('十一岁，知道全村的秘密', 'Eleven, and knew everyone’s secrets'),
  trait: 'child',
  plea: t(
    '村里的事我都知道。可地窖里藏人那件，官兵怎么问我都没说。他们给糖，我也没要。',
    'I knew everything in that village. But I never told about the family in the cellar. The soldiers offered me toffee, and I wouldn’t touch it.',
  ),
  register: [
    { text: t('他说的句句是实话', 'Every word he said was true') },
    {
      text: t(
        '官兵进村那天，头一个找的就是他',
        'When the soldiers came, he was the first that they asked for',
      ),
    },
  ],
  questions: [
    {
      ask: t('官兵的糖是什么样的？', 'What was the soldiers’ toffee like?'),
      good: t(
        '黄的，纸包着。我到现在还在想它是什么味儿。',
        'Yellow, in a twist of paper. I still lie awake wondering what it tasted of.',
      ),
      wicked: t(
        '黄的，粘牙。第三块里头还有核桃仁。',
        'Yellow, and it stuck to your teeth. The third piece had a walnut in.',
      ),
    },
    {
      ask: t('你怎么什么都知道？', 'How did you know so much?'),
      text: t(
        '大人不往下看。我在桌子底下蹲了好几年，全村的鞋我都认得。',
        'Grown-ups don’t look down. I spent years under tables, and I know every pair of shoes in the village.',
      ),
    },
    {
      ask: t('村长有什么秘密？', 'What was the headman’s secret?'),
      text: t('他的胡子是粘的。', 'His beard comes off.'),
    },
    {
      ask: t('地窖里有几个人？', 'How many were in the cellar?'),
      text: t('五个。有一个还不会走。', 'Five. One couldn’t walk yet.'),
    },
  ],
  witness: {
    who: t('一个官兵', 'One of the soldiers'),
    good: t(
      '那孩子说了一下午，谁偷鸡，谁怕老婆。天就黑了。',
      'That boy talked all afternoon: who stole hens, who feared his wife. Then it was dark.',
    ),
    wicked: t(
      '那孩子一个字没说，嘴里塞满了。他是用手指的。',
      'That boy never said a word. His mouth was full. He pointed.',
    ),
  },
  reveal: {
    good: t(
      '他这辈子只守住过一个秘密。那一家人趁夜过了河。',
      'He kept one secret in his life. The family crossed the river that night.',
    ),
    wicked: t('他知道会怎样。他搬了凳子去看的。', 'He knew what would happen. He brought a stool.'),
  },
};
