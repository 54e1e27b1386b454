import { t } from '../../../text';
import type { Life } from '../../types';

export const drummer: Life = {
  id: 'drummer',
  name: t('鼓手石头', 'Stone the Drummer'),
  line: t('只敲错过一次鼓', 'Only once beat the wrong signal'),
  trait: 'general',
  plea: t(
    '该敲进军，我敲成了收兵。我在鼓台上望见谷里有埋伏，来不及禀报了。',
    'It should have been the advance. I beat the retreat. From the drum tower I saw an ambush in the valley, and there was no time to report it.',
  ),
  register: [
    { text: t('他因贻误战机被斩', 'He was beheaded for losing the day') },
    {
      good: t(
        '军中日志：那日天晴，谷里的鸟绕着林子不肯落',
        'The camp log: a clear day, and birds circling the valley, unwilling to settle',
      ),
      wicked: t(
        '军中日志：那日大雾，在鼓台上看不见自己的脚',
        'The camp log: fog all day, so thick that a man on the tower lost sight of his feet',
      ),
    },
  ],
  questions: [
    {
      ask: t('两种鼓点差多少？', 'How do the two signals differ?'),
      text: t('一个咚咚咚，一个咚，咚，咚。', 'One goes boom-boom-boom. The other goes boom, boom, boom.'),
    },
    {
      ask: t('敲了多少年鼓？', 'How long had you drummed?'),
      text: t('二十年。耳朵不大好了。', 'Twenty years. You’ll have to speak up.'),
    },
    {
      ask: t('将军怎么说？', 'What did the general say?'),
      text: t('很长。最后一个字是“斩”。', 'A good deal. The last word was "head".'),
    },
    {
      ask: t('鼓是什么皮的？', 'What was the drum made of?'),
      text: t('牛皮。那头牛也在这儿吧？', 'Oxhide. I suppose the ox is here somewhere.'),
    },
  ],
  witness: {
    who: t('对面的一个兵', 'A soldier of the other side'),
    good: t(
      '我们八千人在草里趴了一天，白喂了蚊子。',
      'Eight thousand of us lay in that grass all day, for nothing but mosquitoes.',
    ),
    wicked: t(
      '我们只剩八十个人，凑了一袋金子，真管用。',
      'There were eighty of us left. We scraped up a bag of gold, and it worked.',
    ),
  },
  reveal: {
    good: t(
      '五千人当晚都吃上了饭。他敲了二十年，闭着眼也不会敲错。',
      'Five thousand men had supper that night. He could not have got it wrong in his sleep.',
    ),
    wicked: t(
      '金子缝在鼓里。那一仗本来是最后一仗，结果又打了六年。',
      'The gold was sewn inside the drum. That would have been the last battle; the war ran six more years.',
    ),
  },
};
