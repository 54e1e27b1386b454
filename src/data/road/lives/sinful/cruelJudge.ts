import { t } from '../../../text';
import type { Life } from '../../types';

export const cruelJudge: Life = {
  id: 'cruelJudge',
  name: t('铁面包三', 'Bao the Incorruptible'),
  line: t('分文不取，断案如神', 'Never took a bribe or left a case unsolved'),
  trait: 'sinful',
  plea: t(
    '本官问心无愧。到我堂上的，没有不招的，可我从没动过一回刑。',
    'My conscience is clear. Everyone who came before me confessed, and I never once used torture.',
  ),
  register: [
    { text: t('他死时家里只有半袋米', 'He died owning half a sack of rice') },
    { text: t('到了他堂上，没有不招的', 'Everyone who came before him confessed') },
  ],
  questions: [
    {
      ask: t('审一个人，最费什么？', 'What does a confession take?'),
      good: t('茶叶。有的人，要陪他聊上三天三夜。', 'Tea. Some of them needed listening to for three days.'),
      wicked: t(
        '竹板。如今的竹子不结实，三天就得换。',
        'Bamboo. It is poor stuff nowadays, and splits in three days.',
      ),
    },
    {
      ask: t('当真分文不取？', 'Did you never take a bribe?'),
      text: t(
        '有人送过一条鱼。我判了他。鱼也收了监，候审期间坏了，我照价赔的。',
        'A man once sent me a fish. I fined him. The fish was held as evidence and went off, so I fined myself.',
      ),
    },
    { ask: t('为什么叫铁面？', 'Why did you never smile?'), text: t('牙不好。', 'Bad teeth.') },
    { ask: t('最难的是哪一案？', 'What was your hardest case?'), text: t('一头牛。', 'It concerned an ox.') },
  ],
  witness: {
    who: t('一个招了供的', 'A man who confessed'),
    good: t(
      '他只问了一句，我娘知道吗。我就全说了。',
      'All he asked was whether my mother knew. It all came out.',
    ),
    wicked: t(
      '供状上的手印是别人帮我按的。我的手指不听使唤了。',
      'Someone helped me with the thumbprint. My fingers had stopped working.',
    ),
  },
  reveal: {
    good: t(
      '他只是肯听人把话说完。那个县里，从没有人试过。',
      'He simply let people finish. Nobody in that county had tried it before.',
    ),
    wicked: t(
      '同一头牛，有九个人招认偷过。那头牛后来自己回来了。',
      'Nine men confessed to stealing the same ox. It later came home by itself.',
    ),
  },
};
