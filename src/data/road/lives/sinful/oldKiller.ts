import { t } from '../../../text';
import type { Life } from '../../types';

export const oldKiller: Life = {
  id: 'oldKiller',
  name: t('摆茶摊的老莫', 'Old Mo of the Tea Stall'),
  line: t('前半生杀人，后半生烧水', 'Killed for half his life; boiled water for the rest'),
  trait: 'sinful',
  plea: t(
    '七条人命。茶抵不了，我知道。摆茶摊以后那四十年，我没再碰过刀。',
    'Seven lives. Tea doesn’t pay for that, I know. In forty years at the stall I never touched a blade again.',
  ),
  register: [
    { text: t('他年轻时，五两银子就肯动手', 'In his youth he would do it for five taels') },
    { text: t('七户人家年年收到没名字的钱', 'Seven families received money every year, unsigned') },
  ],
  questions: [
    {
      ask: t('茶摊上遇到过歹人吗？', 'Did you ever have trouble at the stall?'),
      good: t(
        '有个拐孩子的来歇脚。我报了官。官来晚了。',
        'A child-stealer stopped once. I sent for the constable, who came too late.',
      ),
      wicked: t(
        '有个拐孩子的来歇脚。孩子回家了。那年后院的茶树长得好。',
        'A child-stealer stopped once. The children got home. My tea bushes did well that year.',
      ),
    },
    {
      ask: t('为什么收手？', 'Why did you stop?'),
      text: t('第七个，给我倒了碗茶。', 'The seventh offered me tea.'),
    },
    {
      ask: t('怎么不去自首？', 'Why not give yourself up?'),
      text: t('那就没人寄钱了。', 'Then who would have sent the money?'),
    },
    { ask: t('茶好喝吗？', 'Was the tea good?'), text: t('不好。', 'No.') },
  ],
  witness: {
    who: t('茶摊的老主顾', 'A regular at the stall'),
    good: t('他连茶饼都是用手掰的。', 'He even broke the tea bricks with his hands.'),
    wicked: t('有一夜他跟我借了把锹，天亮才还。', 'One night he borrowed my spade until morning.'),
  },
  reveal: {
    good: t('他守住了誓。那两个孩子，再没有找着。', 'He kept his vow. The two children were never found.'),
    wicked: t(
      '是八条。第八条，他不后悔，所以没算。',
      'It was eight. He does not regret the eighth, so he leaves it out.',
    ),
  },
  sentences: {
    good: t(
      '你放他过了桥。七个人里有三个来喝了他的茶，四个没来。',
      'You let him cross. Three of the seven came and drank his tea. Four did not.',
    ),
    wicked: t(
      '你判了他。他松了口气，问底下可有地方烧水。',
      'You condemned him. He looked relieved, and asked if there was anywhere to boil water.',
    ),
  },
};
