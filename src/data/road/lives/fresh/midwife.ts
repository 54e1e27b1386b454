import { t } from '../../../text';
import type { Life } from '../../types';

export const midwife: Life = {
  id: 'midwife',
  name: t('稳婆孙氏', 'Midwife Sun'),
  line: t('接生一千二，自己没生过', 'Delivered twelve hundred; had none of her own'),
  trait: 'fresh',
  plea: t(
    '有十九回，我说孩子没保住，其实是抱上了山。那些人家，都是容不下女儿的。',
    'Nineteen times I said that the baby had died, and carried her up the hill. Not one of those houses would have let a girl live.',
  ),
  register: [
    { text: t('山上的尼庵里有十九个姑娘', 'There are nineteen girls at the nunnery on the hill') },
    { text: t('十九位母亲，年年去给空坟烧纸', 'Nineteen mothers burn offerings at empty graves') },
  ],
  questions: [
    {
      ask: t('第十九家，床边摆着什么？', 'What stood by the bed at the nineteenth?'),
      good: t(
        '一盆凉水。她婆婆袖子都挽好了。',
        'A basin of cold water. The grandmother had rolled up her sleeves.',
      ),
      wicked: t('一只摇篮，里头有双绣花的小鞋。', 'A cradle, with a pair of little flowered shoes in it.'),
    },
    {
      ask: t('怎么不告诉当娘的？', 'Why not tell the mothers?'),
      text: t('当娘的瞒不住。会上山去看。', 'A mother can’t hide it. She would have gone up to look.'),
    },
    {
      ask: t('孩子不哭吗？', 'Didn’t the babies cry?'),
      text: t('指头上蘸点米酒。', 'A drop of rice wine on the finger.'),
    },
    {
      ask: t('你急着去哪儿？', 'What is your hurry?'),
      text: t('东头王家的就这两天了。', 'Mrs Wang is due any day.'),
    },
  ],
  witness: {
    who: t('山上的老尼', 'The old nun'),
    good: t('她抱来的孩子，头发都是湿的。', 'Every child she brought us had wet hair.'),
    wicked: t('最后一个，脖子上还挂着长命锁。', 'The last one came wearing a silver locket.'),
  },
  reveal: {
    good: t(
      '十九个姑娘活了下来，十九位母亲哭了一辈子。',
      'Nineteen girls lived, and nineteen mothers grieved all their lives.',
    ),
    wicked: t(
      '十八家她看对了。第十九家盼女儿盼了十年。',
      'She was right about eighteen houses. The nineteenth had prayed ten years for a daughter.',
    ),
  },
  sentences: {
    good: t(
      '你放她过了桥。十九位母亲来时，得由你去说。',
      'You let her cross. When the mothers come, it will be for you to tell them.',
    ),
    wicked: t(
      '你判她去向十九位母亲一一说明。她说，早该有人叫她去了。',
      'You sent her to tell the nineteen mothers, one by one. She said it was time that somebody did.',
    ),
  },
};
