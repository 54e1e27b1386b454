import { t } from '../../../text';
import type { Life } from '../../types';

export const wellOwner: Life = {
  id: 'wellOwner',
  name: t('井主刁三', 'Diao of the Well'),
  line: t('大旱那年，只有他家井里有水', 'Had the only wet well in the drought'),
  trait: 'greedy',
  plea: t(
    '井是我的，价钱自然我定。不定价，头一天就叫大户挑干了。别家的井怎么枯的，我不知道。',
    'My well, my price. Without one, the big houses would have drained it in a day. Why the other wells failed I have no idea.',
  ),
  register: [
    { text: t('他从不赊账，也从不短斤少两', 'He never gave short measure') },
    {
      good: t(
        '他的水价：头一桶一文，第二桶一两',
        'His prices: a copper for your first bucket, a tael for your second',
      ),
      wicked: t(
        '另外三口井里淘出了碎磨盘，拼起来刻着个“刁”字',
        'Rubble was dug from the other three wells. Pieced together, it was his millstone',
      ),
    },
  ],
  questions: [
    {
      ask: t('井有多深？', 'How deep is it?'),
      text: t('十一丈。我爷爷挖的，人人笑他。', 'A hundred feet. Grandfather dug it, and everybody laughed.'),
    },
    {
      ask: t('旱了多久？', 'How long was the drought?'),
      text: t('十四个月零三天。', 'Fourteen months and three days.'),
    },
    { ask: t('夜里睡在哪儿？', 'Where did you sleep?'), text: t('井盖上。', 'On the lid.') },
    {
      ask: t('村里人怎么叫你？', 'What did the village call you?'),
      text: t('当面还是背后？', 'To my face?'),
    },
  ],
  witness: {
    who: t('村里的孤老太', 'An old woman of the village'),
    good: t(
      '那年财主家的荷花全干死了，我倒没渴着。',
      'That year the squire’s lotuses all died, and I never went thirsty.',
    ),
    wicked: t(
      '我家的井，头天还有水。夜里我听见他家的驴在喘。',
      'My well was fine at dusk. In the night I heard his donkey, labouring.',
    ),
  },
  reveal: {
    good: t(
      '全村骂了他一年，一个也没渴死。',
      'The whole village cursed him for a year, and every one of them lived to do it.',
    ),
    wicked: t(
      '下雨那天，全村都在笑，只有他气死了。',
      'The day it rained the whole village danced, and he died of rage.',
    ),
  },
};
