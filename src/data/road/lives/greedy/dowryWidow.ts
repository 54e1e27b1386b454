import { t } from '../../../text';
import type { Life } from '../../types';

export const dowryWidow: Life = {
  id: 'dowryWidow',
  name: t('算盘娘子', 'Madam Abacus'),
  line: t('讨债讨到过灵堂上', 'Once collected a debt at a funeral'),
  trait: 'greedy',
  plea: t(
    '欠债还钱。我讨的都是别人的工钱，讨来就送去，自己只喝一碗茶。',
    'A debt is a debt. I collected other people’s wages, and took them straight round. My commission was a cup of tea.',
  ),
  register: [
    { text: t('全城的东家都怕听见她的算盘响', 'Every employer in town dreaded the click of her beads') },
    {
      text: t(
        '有个东家出殡，她拦着棺材算了一个时辰',
        'She once held up an employer’s coffin for an hour, adding',
      ),
    },
  ],
  questions: [
    {
      ask: t('窑工们拿到钱，说了什么？', 'What did the kiln hands say when you paid them?'),
      good: t(
        '没说什么。有一个数了三遍，问是不是给多了。',
        'Not much. One counted it three times, and asked if there was a mistake.',
      ),
      wicked: t(
        '窑工？哦，那笔。放在我这儿生息，比给他们稳当。',
        'Kiln hands? Oh, that one. It has done far better with me than it would with them.',
      ),
    },
    {
      ask: t('算盘打得有多快？', 'How fast are you on the beads?'),
      text: t('你这句话，值三厘。', 'That question has cost you a third of a copper.'),
    },
    { ask: t('爱喝什么茶？', 'What tea do you take?'), text: t('热的。', 'Hot.') },
    {
      ask: t('灵堂上不怕忌讳？', 'Was a funeral quite the place?'),
      text: t(
        '那天他家的人最齐。再说，他躲了我六年，总算肯躺着听我算完。',
        'It was the one day that they were all at home. And after six years of dodging me, he did at last lie still and listen.',
      ),
    },
  ],
  witness: {
    who: t('一个窑工', 'A kiln hand'),
    good: t(
      '三年的工钱，她冒着雨送来的。我家没茶，她喝了碗白水。',
      'She brought three years’ pay, in the rain. We had no tea, so she took water.',
    ),
    wicked: t(
      '东家说早给她了。我去问，她家新换的门房不让进。',
      'The master said she’d had it long since. I went to ask, but her new footman wouldn’t let me in.',
    ),
  },
  reveal: {
    good: t(
      '她一到就问：鬼差的饷，发齐了没有？',
      'Her first question here was whether the couriers have been paid.',
    ),
    wicked: t(
      '那碗茶她喝得很慢。喝了三十年，工钱还没送到。',
      'She took her time over that cup of tea. Thirty years on, the wages have not arrived.',
    ),
  },
};
