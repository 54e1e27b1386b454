import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const TIMID: readonly Biography[] = [
  {
    id: 'tofuWidow',
    name: t('柳三娘', 'Liu Sanniang'),
    line: t('卖了四十年豆腐，怕黑', 'Sold tofu for forty years; afraid of the dark'),
    truth: 'good',
    plea: t('我没做过什么，就是费了些灯油。', 'I never did anything much. I wasted a lot of lamp oil.'),
    lies: false,
    clues: [
      well('门口的灯四十年没灭过', 'The lamp at her door burned for forty years'),
      ill('邻居说她半夜总在窗后偷看', 'Neighbours say she spied from her window at night'),
      well('她的门正对着一座没栏杆的桥', 'Her door faced a bridge with no railing'),
    ],
    reveal: t(
      '她想，别人大概也怕黑。那座桥再没淹死过人。',
      'She supposed other people were afraid of the dark too. Nobody fell off that bridge again.',
    ),
  },
];
