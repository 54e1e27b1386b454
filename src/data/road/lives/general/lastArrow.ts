import { t } from '../../../text';
import type { Life } from '../../types';

export const lastArrow: Life = {
  id: 'lastArrow',
  name: t('霍长戈', 'Huo Changge'),
  line: t('守城至最后一箭', 'Held the wall to the last arrow'),
  trait: 'general',
  plea: t(
    '城丢了，是末将无能。抗旨多守那九天，是为了等百姓过河。',
    'The city fell. The failure is mine. I defied my orders and held on nine days, so that the people could get across the river.',
  ),
  register: [
    { text: t('他抗了三道撤军的旨', 'He defied three orders to withdraw') },
    { text: t('城里一共只有四十条船', 'There were only forty boats in the city'), premise: true },
  ],
  questions: [
    {
      ask: t('船吃水深不深？', 'How did the boats ride?'),
      good: t(
        '深。我叫他们把箱笼全扔了，一船多挤六个。',
        'Low. I had every trunk thrown off, and got six more aboard each.',
      ),
      wicked: t(
        '深。紫檀的东西沉，一船只装得下一套。',
        'Low. Rosewood is heavy, and each would take only one suite.',
      ),
    },
    { ask: t('最后一箭射中了吗？', 'Did the last arrow hit?'), text: t('没有。', 'No.') },
    {
      ask: t('为什么不接旨？', 'Why refuse the orders?'),
      text: t(
        '传旨的没敢进城，是隔着河喊的。那天风大，末将只听清一个“钦此”。',
        'The envoy would not come in. He shouted them across the river. It was windy, and all I caught was the date.',
      ),
    },
    {
      ask: t('史书怎么写你？', 'What does history say of you?'),
      text: t('七个字，错了一个。', 'One line, with my name misspelt.'),
    },
  ],
  witness: {
    who: t('城里的一个瘸子', 'A lame man of the city'),
    good: t(
      '我是第九天过的河。他的马给了我骑。',
      'I crossed on the ninth day. They had put me on his horse.',
    ),
    wicked: t(
      '我在码头等了九天。他的屏风先过去了。',
      'I waited nine days on the quay, and watched his screens go over.',
    ),
  },
  reveal: {
    good: t(
      '史书记他一败。三万人的家谱记的是另一回事。',
      'History gives him one defeat. Thirty thousand family trees tell it differently.',
    ),
    wicked: t(
      '三千人守了九天，他的家具一件没少。他是回去取鸟笼时中的箭。',
      'Three thousand men held out nine days, and his furniture was saved. He was hit going back for a birdcage.',
    ),
  },
};
