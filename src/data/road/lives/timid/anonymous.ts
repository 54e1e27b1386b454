import { t } from '../../../text';
import type { Life } from '../../types';

export const anonymous: Life = {
  id: 'anonymous',
  name: t('无名氏', 'A Well-Wisher'),
  line: t('写得一手左手字', 'Had beautiful left-handed writing'),
  trait: 'timid',
  plea: t(
    '那些没署名的信是我写的。可我只告当官的，只写亲眼见的，自己没得过一文好处。',
    'Yes, I wrote the unsigned letters. But only against officials, only what I saw, and never for a copper of gain.',
  ),
  register: [
    { text: t('衙门里存着二百封没署名的信', 'The yamen has two hundred unsigned letters on file') },
    {
      good: t(
        '信里告的有税吏、狱卒和两任知县，赃物都起了出来',
        'They name tax men, gaolers and two magistrates. The loot was where they said',
      ),
      wicked: t(
        '信里告的有卖菜的、箍桶的和两个寡妇，都住他隔壁',
        'They name a grocer, a cooper and two widows. Each had a wall in common with him',
      ),
    },
  ],
  questions: [
    {
      ask: t('为什么不署名？', 'Why not sign them?'),
      text: t('我连鸡都不敢杀。', 'I couldn’t kill a chicken.'),
    },
    {
      ask: t('左手字练了多久？', 'How long did the left hand take?'),
      text: t('三年。如今右手反倒不会了。', 'Three years. Now I can’t do it with the right.'),
    },
    { ask: t('你到底叫什么？', 'What is your name?'), text: t('能不说吗？', 'Must I?') },
    {
      ask: t('为什么见人就鞠躬？', 'Why all the bowing?'),
      text: t('低着头，看得见的东西多。', 'One sees a good deal with one’s head down.'),
    },
  ],
  witness: {
    who: t('衙门的门房', 'The yamen porter'),
    good: t(
      '他的信一到，老爷们就睡不着，街上倒放鞭炮。',
      'When one of his letters came, the masters lost sleep and the street let off crackers.',
    ),
    wicked: t(
      '他的信一到，巷里就空一户，他家院墙就挪一回。',
      'When one of his letters came, a house fell empty and his fence moved out a little.',
    ),
  },
  reveal: {
    good: t(
      '全县找了三十年，想给这位义士立碑。他吓得不轻。',
      'The county searched thirty years for him, to put up a tablet. It frightened him badly.',
    ),
    wicked: t(
      '最后整条巷子只剩他一户。他还是觉得有人在笑他。',
      'In the end he had the lane to himself, and still felt that someone was laughing at him.',
    ),
  },
};
