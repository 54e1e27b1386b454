import { t } from '../../../text';
import type { Life } from '../../types';

export const pawnbroker: Life = {
  id: 'pawnbroker',
  name: t('当铺金掌柜', 'Pawnbroker Jin'),
  line: t('什么都是“虫吃鼠咬”', 'Found moth in everything, even jade'),
  trait: 'greedy',
  plea: t(
    '小号是有两杆秤。可吃亏的从来是我，不是来当东西的穷人。',
    'It is true that I kept two sets of scales. But the loser was always myself, and never the poor who came to pawn.',
  ),
  register: [
    {
      text: t(
        '他有两杆秤：一斤的东西，黑杆称出十二两，红杆称出二十两',
        'He had two scales. Whatever was laid on them, the black read light and the red read heavy',
      ),
      premise: true,
    },
    { text: t('他年年给庙里捐灯油', 'He gave the temple lamp oil every year') },
  ],
  questions: [
    {
      ask: t('寡妇来当银镯，用哪一杆？', 'Which did you use for a widow’s bangle?'),
      good: t('红的。按分量给钱，这是规矩。', 'The red. I paid by weight; that is the rule.'),
      wicked: t('黑的。按分量给钱，这是规矩。', 'The black. I paid by weight; that is the rule.'),
    },
    {
      ask: t('玉也会虫吃鼠咬？', 'Can jade really have moth?'),
      text: t('行话。不这么写，同行笑话。', 'It’s a form of words. The trade would laugh at me otherwise.'),
    },
    { ask: t('柜台为什么那么高？', 'Why is the counter so high?'), text: t('我矮。', 'I am short.') },
    {
      ask: t('收过最怪的是什么？', 'What was your oddest pledge?'),
      text: t(
        '一个丈夫。没人来赎。票上写的是“破旧男人一件”，后来就留下扫地了。',
        'A husband. He was never redeemed. The ticket said "one man, worn". In the end I kept him on to sweep.',
      ),
    },
  ],
  witness: {
    who: t('一个寡妇', 'A widow'),
    good: t(
      '我那只镯子，一进他的门就重了，够买一冬的炭。',
      'My bangle put on weight in his shop. It came to a whole winter’s charcoal.',
    ),
    wicked: t(
      '我去赎镯子，他病了。过了期限，他就好了。',
      'When I came to redeem my bangle he was ill. The day after it lapsed, he was better.',
    ),
  },
  reveal: {
    good: t(
      '黑的那杆，是留给来销赃的少爷们的。',
      'The black scales were for young gentlemen pawning their mothers’ things.',
    ),
    wicked: t('捐给庙里的灯油，也是用小的那杆称的。', 'He weighed the temple’s oil on the small scales too.'),
  },
};
