import { t } from '../../../text';
import type { Life } from '../../types';

export const graveRobber: Life = {
  id: 'graveRobber',
  name: t('土夫子老九', 'Ninth the Digger'),
  line: t('下过的墓比住过的屋多', 'Had been in more tombs than houses'),
  trait: 'sinful',
  plea: t(
    '死人用不着那些东西。可活人我没亏待过：下墓的是我，徒弟只在上头拉绳。',
    'The dead have no use for those things. But I never wronged the living. I went down the hole, and the apprentice only held the rope.',
  ),
  register: [
    { text: t('他每回都给墓主磕三个头', 'He always bowed three times to the occupant') },
    {
      text: t(
        '他带过五个徒弟，如今行里一个也找不着',
        'He had five apprentices, and none is in the trade today',
      ),
    },
  ],
  questions: [
    {
      ask: t('下到墓里，是什么味儿？', 'What does it smell like, down the hole?'),
      good: t(
        '先是土腥，再是甜的。闻见甜的就得赶紧往上爬。',
        'Earth, and then something sweet. When you get the sweet, you climb.',
      ),
      wicked: t(
        '听说是甜的。他们在底下喊过，喊不了多久。',
        'Sweet, I’m told. They used to shout up about it, for a while.',
      ),
    },
    {
      ask: t('为什么要磕三个头？', 'Why bow three times?'),
      text: t(
        '进人家的门，总得打个招呼。有一回里头应了一声，我三个月没开工。',
        'It’s somebody’s home. One of them said, "Come in," and I didn’t work again for three months.',
      ),
    },
    {
      ask: t('挖到过最好的是什么？', 'What was your best find?'),
      text: t('一坛酒。还能喝。', 'A jar of wine. Still drinkable.'),
    },
    {
      ask: t('你自己埋在哪儿？', 'Where are you buried yourself?'),
      text: t('不能说。同行多。', 'I’d rather not say. I have colleagues.'),
    },
  ],
  witness: {
    who: t('他的三徒弟', 'His third apprentice'),
    good: t(
      '师父分了我一份，叫我滚去开豆腐坊。我开了五十年。',
      'He gave me my share, and told me to clear off and make tofu. I made it for fifty years.',
    ),
    wicked: t('师父说，先把宝贝递上来。我就递了。', 'He said to pass the treasure up first. So I did.'),
  },
  reveal: {
    good: t(
      '他只挖贪官的坟。五个徒弟，都被他撵去做了正经营生。',
      'He dug up only corrupt officials, and nagged all five boys into honest trades.',
    ),
    wicked: t('第六个徒弟学得最好。', 'The sixth apprentice was a quick learner.'),
  },
};
