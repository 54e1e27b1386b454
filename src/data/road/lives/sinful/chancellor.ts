import { t } from '../../../text';
import type { Life } from '../../types';

export const chancellor: Life = {
  id: 'chancellor',
  name: t('严太师', 'Grand Tutor Yan'),
  line: t('三朝元老，字写得极好', 'Served three emperors; exquisite calligraphy'),
  trait: 'sinful',
  plea: t(
    '老夫一生，唯“忠”字而已。三位先帝驾崩，老夫都远在外省，是接了丧报才知道的。',
    'My whole life is one word: loyalty. When each of the three emperors died I was far off in the provinces, and learned of it by post.',
  ),
  register: [
    { text: t('他死时百官痛哭', 'The whole court wept at his death') },
    {
      text: t(
        '三篇祭文都出自他手；丧报到外省，要走十天',
        'He wrote all three eulogies. The post to the provinces takes ten days',
      ),
      premise: true,
    },
  ],
  questions: [
    {
      ask: t('祭文是几时送到的？', 'When did your eulogies arrive?'),
      good: t(
        '惭愧，回回误了大殓。有一篇还叫眼泪洇了。',
        'A month late, I am ashamed to say, and one of them badly blotted.',
      ),
      wicked: t(
        '回回都在驾崩次日一早。老夫从不误事。',
        'The morning after, every time. I have never been late with anything.',
      ),
    },
    {
      ask: t('哪位先帝最好？', 'Which emperor was the best?'),
      text: t('第二位。他话少。', 'The second. He said least.'),
    },
    {
      ask: t('字是怎么练的？', 'How did you get such a hand?'),
      text: t('写请罪的折子。', 'Writing apologies.'),
    },
    {
      ask: t('对地府有何高见？', 'What do you think of the underworld?'),
      text: t(
        '公文的格式旧了些。另外，贵处的二把手，似乎有些年纪了。',
        'The stationery is a little dated. And your second in command, if I may say so, is getting on.',
      ),
    },
  ],
  witness: {
    who: t('第二位先帝', 'The second emperor'),
    good: t(
      '他年年劝朕少吃丹药。朕嫌烦，把他贬去了海边。',
      'He nagged Us yearly about the elixirs, so We posted him to the seaside.',
    ),
    wicked: t(
      '他从外省给朕寄了一盒点心。朕只记得第一块。',
      'He sent Us a box of cakes from the provinces. We recall only the first.',
    ),
  },
  reveal: {
    good: t(
      '他每回在外省，都是因为说了实话。',
      'He was in the provinces each time for having told the truth.',
    ),
    wicked: t('他已经在打听，地府的二把手是谁。', 'He has already asked who is second in command down here.'),
  },
};
