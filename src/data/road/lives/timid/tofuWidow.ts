import { t } from '../../../text';
import type { Life } from '../../types';

export const tofuWidow: Life = {
  id: 'tofuWidow',
  name: t('柳三娘', 'Liu Sanniang'),
  line: t('卖了四十年豆腐，怕黑', 'Sold tofu for forty years; afraid of the dark'),
  trait: 'timid',
  plea: t(
    '我没做过什么，就是费了些灯油。我怕黑，门口那盏灯，是给过桥的人照路的。',
    'I never did anything much. I wasted a lot of lamp oil. I’m afraid of the dark, so I hung a light to show people the bridge.',
  ),
  register: [
    { text: t('邻居说她半夜总在窗后偷看', 'Neighbours say she spied from her window at night') },
    {
      text: t(
        '那座桥没有栏杆，桥东是路，桥西是深潭',
        'The bridge has no railing. East of it is the path; west of it, a deep pool',
      ),
      premise: true,
    },
  ],
  questions: [
    {
      ask: t('灯挂在哪儿？', 'Where did you hang the lamp?'),
      good: t(
        '桥东头的柳树上。朝着灯直走就行。',
        'On the willow to the east. You only had to walk straight at it.',
      ),
      wicked: t(
        '桥西边的柳树上。朝着灯直走就行。',
        'On the willow to the west. You only had to walk straight at it.',
      ),
    },
    {
      ask: t('半夜在窗后看什么？', 'What were you watching for?'),
      text: t(
        '看有没有人过桥。我睡不着，听见脚步就起来，一夜起四五回。',
        'To see if anyone was crossing. I am a poor sleeper, and I was up at every footstep, five times a night.',
      ),
    },
    {
      ask: t('豆腐卖得好吗？', 'Did the tofu sell?'),
      text: t('一般。我不敢吆喝。', 'So-so. I never liked to shout.'),
    },
    {
      ask: t('这里黑，你怕吗？', 'Does the dark here frighten you?'),
      text: t('怕。能离那盏灯近些吗？', 'Yes. May I stand nearer the lantern?'),
    },
  ],
  witness: {
    who: t('一个货郎', 'A pedlar'),
    good: t(
      '我摸黑走过那桥几百趟，连鞋都没湿过。',
      'I crossed by her lamp hundreds of times, and never wet a shoe.',
    ),
    wicked: t(
      '我摸黑走过那桥一趟。我的担子如今在她家。',
      'I crossed by her lamp once. She still has my pack.',
    ),
  },
  reveal: {
    good: t(
      '她想，别人大概也怕黑。那座桥再没淹死过人。',
      'She supposed other people were afraid of the dark too. Nobody fell off that bridge again.',
    ),
    wicked: t(
      '她怕黑，所以总是等天亮了才去捞包袱。',
      'Being afraid of the dark, she always waited until morning to fish for the luggage.',
    ),
  },
};
