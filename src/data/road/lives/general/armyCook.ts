import { t } from '../../../text';
import type { Life } from '../../types';

export const armyCook: Life = {
  id: 'armyCook',
  name: t('火头军老耿', 'Geng the Cook'),
  line: t('背着一口锅走了八千里', 'Carried one pot three thousand miles'),
  trait: 'general',
  plea: t(
    '将军的马是我炖的，香。断粮那一个月，有一口算一口，我都先紧着弟兄们。',
    'Yes, I stewed the general’s horse. It was lovely. The month that the food ran out, every mouthful went to the lads first.',
  ),
  register: [
    { text: t('他偷过十一个县的鸡', 'He stole chickens in eleven counties') },
    {
      good: t(
        '那个月里，他的腰带往里多打了五个眼',
        'That month he punched five new holes in his belt, working inwards',
      ),
      wicked: t('那个月里，他的腰带不够长，接了一截', 'That month he had to have a length added to his belt'),
    },
  ],
  questions: [
    {
      ask: t('马肉怎么炖？', 'How does one stew a horse?'),
      text: t('先别让将军看见。', 'First, distract the general.'),
    },
    {
      ask: t('那口锅有多重？', 'How heavy was the pot?'),
      text: t('四十斤。挡过三箭。', 'Fifty pounds. It has stopped three arrows.'),
    },
    {
      ask: t('偷鸡有什么诀窍？', 'How do you steal a chicken?'),
      text: t('跟它说话，别停。', 'Keep talking to it.'),
    },
    { ask: t('弟兄们叫你什么？', 'What did the men call you?'), text: t('“喂，还有吗”。', '"Any more?"') },
  ],
  witness: {
    who: t('营里的小兵', 'A boy from his battalion'),
    good: t(
      '他总说在灶上吃过了。我去看过，灶上什么也没有。',
      'He always said he had eaten in the kitchen. I looked once, and it was bare.',
    ),
    wicked: t(
      '他总说锅里只有汤。我去看过，锅底还有一层。',
      'He always said there was only broth. I looked once, and the pot had two bottoms.',
    ),
  },
  reveal: {
    good: t('他那一营没饿死过人，除了伙夫。', 'No one in his battalion starved, except the cook.'),
    wicked: t(
      '他那一营都饿死了，除了伙夫。他是噎死的。',
      'His whole battalion starved, except the cook. He choked.',
    ),
  },
};
