import { t } from '../../../text';
import type { Life } from '../../types';

export const quack: Life = {
  id: 'quack',
  name: t('胡半仙', 'Half-Immortal Hu'),
  line: t('卖长生丹，享年三十八', 'Sold immortality pills; died at thirty-eight'),
  trait: 'fresh',
  plea: t(
    '长生丹是骗人的，我认。可那只是山楂和蜜，而且我只卖给吃饱了撑的。',
    'The pills were a fraud, I admit. But they were only hawthorn and honey, and I only sold to people who could spare it.',
  ),
  register: [
    { text: t('他门口挂满了“妙手回春”', 'His door was hung with testimonials') },
    { text: t('他娘病了，他连夜去请别的大夫', 'When his mother fell ill he ran for another doctor') },
  ],
  questions: [
    {
      ask: t('那丹是怎么做的？', 'How did you make them?'),
      good: t(
        '小火熬，得有人看着，不然街上的孩子全给偷吃了。',
        'Over a low flame. You had to stand guard, or the children had the lot.',
      ),
      wicked: t(
        '小火熬，得捂着鼻子，不然熬完一锅牙就松了。',
        'Over a low flame. You had to cover your nose, or your teeth came loose.',
      ),
    },
    {
      ask: t('有人回来说不灵吗？', 'Did anyone complain?'),
      text: t(
        '长生这种事，一时看不出来。有位老爷放了话，一百年后要是不灵，就来砸店。',
        'With immortality it is always too early to tell. One gentleman has promised to sue in a hundred years.',
      ),
    },
    {
      ask: t('另外半仙呢？', 'Why only half immortal?'),
      text: t('整的要交税。', 'There is a tax on the whole thing.'),
    },
    {
      ask: t('门口的匾是谁写的？', 'Who wrote the testimonials?'),
      text: t('字还不错吧？', 'Nice calligraphy, isn’t it?'),
    },
  ],
  witness: {
    who: t('药铺的伙计', 'The druggist’s boy'),
    good: t('他倒掉的药渣，蚂蚁排着队来搬。', 'Where he tipped out the dregs, the ants queued up.'),
    wicked: t('他倒掉药渣的地方，三年不长草。', 'Where he tipped out the dregs, the grass never grew.'),
  },
  reveal: {
    good: t(
      '十二位老爷改吃他的丹，停了道士的水银，都多活了二十年。',
      'Twelve gentlemen gave up their mercury for his sweets, and each lived twenty years longer.',
    ),
    wicked: t(
      '那晚他喝多了，错把自己的药当成了花生米。',
      'One night, in drink, he mistook his own stock for peanuts.',
    ),
  },
};
