import { t } from '../../../text';
import type { Life } from '../../types';

export const headCounter: Life = {
  id: 'headCounter',
  name: t('常胜将军', 'The Undefeated'),
  line: t('百战百胜，斩首三万', 'A hundred victories, thirty thousand heads'),
  trait: 'general',
  plea: t(
    '本帅报的三万首级，一颗不假，个个是贼。本帅带兵，从不虚报。',
    'Thirty thousand heads, every one genuine, and every one a rebel. I have never padded a dispatch in my life.',
  ),
  register: [
    { text: t('他的兵从不受伤', 'His troops were never wounded') },
    {
      text: t(
        '他奉旨清剿的，是四十个交不起粮的村子',
        'His orders were to wipe out forty villages that had not paid their tax',
      ),
    },
  ],
  questions: [
    {
      ask: t('首级是怎么送进京的？', 'How did you send the heads to the capital?'),
      good: t(
        '趁热装箱，避着老鼠。发面的东西，放不住。',
        'Quickly, in baskets, and well away from the mice. Dough doesn’t keep in summer.',
      ),
      wicked: t(
        '先把耳环摘了，小的垫在底下，看不出来。',
        'Earrings off first, and the small ones at the bottom, where they don’t show.',
      ),
    },
    {
      ask: t('当真百战百胜？', 'Did you really never lose?'),
      text: t('捷报是本帅亲笔写的。', 'I wrote the dispatches myself.'),
    },
    {
      ask: t('最得意的是哪一仗？', 'Which was your finest battle?'),
      text: t(
        '第五十七仗。用了个好典故。皇上看了三遍，还叫翰林去查是什么意思。',
        'The fifty-seventh. It has a lovely quotation in it. The emperor read it three times, and had it looked up.',
      ),
    },
    {
      ask: t('朝廷赏了你什么？', 'How were you rewarded?'),
      text: t('一件黄马褂，小了。', 'A yellow jacket. It was too small.'),
    },
  ],
  witness: {
    who: t('军中的伙夫', 'An army baker'),
    good: t(
      '每逢大捷，我就得蒸一宿，还得捏鼻子。',
      'Before every victory I was up all night, pinching noses into shape.',
    ),
    wicked: t(
      '每逢大捷，我们就有现成的饭，锅还是热的。',
      'After every victory we found supper ready, still hot on their stoves.',
    ),
  },
  reveal: {
    good: t(
      '三万颗都是馒头。四十个村子在册上死绝了，从此不用交粮。',
      'All thirty thousand were steamed buns. Being officially dead, the villages were never taxed again.',
    ),
    wicked: t(
      '贼在山上，不好打。村子在山下。',
      'The rebels were up a mountain, which was awkward. The villages were at the bottom.',
    ),
  },
};
