import { t } from '../../../text';
import type { Life } from '../../types';

export const examiner: Life = {
  id: 'examiner',
  name: t('周学政', 'Examiner Zhou'),
  line: t('阅卷三十年，没看过正文', 'Marked exams for thirty years, unread'),
  trait: 'fresh',
  plea: t(
    '外头说我不看卷子，那是我眼睛坏了。每一篇我都叫人念给我听，落榜的也一样。',
    'They say I never read the scripts. My eyes had gone. I had every one read aloud to me, the failures too.',
  ),
  register: [
    { text: t('门生遍布天下，个个感恩', 'His pupils fill high office, and all are grateful') },
    { text: t('他拿落榜的卷子糊墙', 'He papered his walls with the failed scripts') },
  ],
  questions: [
    {
      ask: t('考了九回的那位，文章如何？', 'How was the man who sat it nine times?'),
      good: t(
        '起得好，第三段总要骂朝廷。我托人劝了他八回。',
        'A fine opening, and then he would insult the throne. I sent to warn him eight times.',
      ),
      wicked: t(
        '薄得很，拿在手里轻飘飘的，里头什么也没夹。',
        'Slight. One could tell by the weight that there was nothing folded inside.',
      ),
    },
    {
      ask: t('为什么拿卷子糊墙？', 'Why paper your walls with them?'),
      text: t(
        '北屋漏风，纸是好纸。我特意叫人字朝外贴，夫人嫌闹得慌。',
        'The north room was draughty, and it is very good paper. I had them hung face outwards, which my wife found busy.',
      ),
    },
    {
      ask: t('你自己考了几回？', 'How often did you sit it yourself?'),
      text: t('这与本案无关。六回。', 'That has no bearing on the case. Six.'),
    },
    { ask: t('什么是好文章？', 'What makes a good essay?'), text: t('短。', 'Brevity.') },
  ],
  witness: {
    who: t('他的书童', 'His page'),
    good: t('每逢大考，我的嗓子要哑一个月。', 'After every examination I lost my voice for a month.'),
    wicked: t('每逢大考，我的戥子要修一两回。', 'After every examination I had to get the scales mended.'),
  },
  reveal: {
    good: t(
      '他把落榜的卷子糊在墙上，是想让来客都看看。有七个人是这样被挑走的。',
      'He hung the failed scripts where his guests would see them. Seven men found posts that way.',
    ),
    wicked: t(
      '病中无聊，他读了墙上的一篇。是他平生见过最好的文章。',
      'Bored on his sickbed, he read a piece of the wall. It was the best essay he had ever seen.',
    ),
  },
};
