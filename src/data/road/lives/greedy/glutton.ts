import { t } from '../../../text';
import type { Life } from '../../types';

export const glutton: Life = {
  id: 'glutton',
  name: t('老饕苏胖', 'Fat Su'),
  line: t('吃垮了自己的家业', 'Ate his way through an inheritance'),
  trait: 'greedy',
  plea: t(
    '听说你们这儿有一道汤？我那本野菜谱，每一样都是自己先尝过，才敢写上去。',
    'I hear you do a soup? Every weed in my famine cookbook, I tried on myself before I wrote it down.',
  ),
  register: [
    { text: t('他为一口河豚卖了祖宅', 'He sold the family house for a taste of pufferfish') },
    { text: t('荒年里，全县照着他的食谱挖野菜', 'In the famine the whole county foraged by his cookbook') },
  ],
  questions: [
    {
      ask: t('断肠草是什么味儿？', 'What does heartbreak grass taste like?'),
      good: t(
        '先甜后麻，配姜不错。再往后的三天我不记得了。',
        'Sweet, then numbing; rather good with ginger. I don’t recall the next three days.',
      ),
      wicked: t('阿福说是甜的。阿贵还没来得及说。', 'Sweet, according to Fu. Gui didn’t have time to say.'),
    },
    {
      ask: t('河豚值一座祖宅吗？', 'Was the pufferfish worth a house?'),
      text: t(
        '值两座。可惜我只有一座，所以只吃了一面。那天晚上我睡在桥洞里，还在回味。',
        'Two. Sadly I had only the one, so I had only one side. I slept under a bridge that night, still tasting it.',
      ),
    },
    {
      ask: t('树皮怎么做才好吃？', 'How does one cook bark?'),
      text: t('榆树的，磨细，小火。', 'Elm, ground fine, over a low flame.'),
    },
    { ask: t('最后一顿吃的什么？', 'What was your last meal?'), text: t('别提了，咸了。', 'Oversalted.') },
  ],
  witness: {
    who: t('他家的厨娘', 'His cook'),
    good: t(
      '我给老爷灌过十四回绿豆汤。他一醒就要笔。',
      'I brought the master round fourteen times. He always asked for a pen.',
    ),
    wicked: t(
      '那年老爷买了十四个小厮。饭，我只做他一个人的。',
      'The master bought fourteen servant boys that year. I never had to cook for any of them.',
    ),
  },
  reveal: {
    good: t('书里每种树皮都注明了怎么做才好吃。', 'For every kind of bark he gives a way to make it nice.'),
    wicked: t(
      '书是好书。每一条“有毒”，都是一个小厮。',
      'It is a sound book. Each entry marked "poisonous" was a servant.',
    ),
  },
};
