import { t } from '../../../text';
import type { Life } from '../../types';

export const riceMerchant: Life = {
  id: 'riceMerchant',
  name: t('钱万斗', 'Qian Wandou'),
  line: t('荒年里胖了二十斤', 'Put on weight during the famine'),
  trait: 'greedy',
  plea: t(
    '我开过粥棚，从入冬开到麦熟！我那不是胖，是肿。',
    'I ran a soup kitchen, from first frost until harvest! And that wasn’t fat. It was swelling.',
  ),
  register: [
    { text: t('县志上记着他施粥', 'The county annals record his charity') },
    {
      text: t(
        '荒年头一个月，他把全县的米都收进了自己的仓',
        'In the famine’s first month he bought up all the rice in the county',
      ),
    },
  ],
  questions: [
    {
      ask: t('粥棚用了多少柴？', 'How much firewood did the kitchen use?'),
      good: t(
        '柴早没了。后来烧的是我的仓板，再后来是床。',
        'Wood ran out early. We burned my granary, plank by plank, and then my bed.',
      ),
      wicked: t(
        '整整一捆！巡抚的轿子一走，我就叫人抽了出来。',
        'A whole bundle! And I saved half, once the governor had gone by.',
      ),
    },
    {
      ask: t('米价最高到过多少？', 'How high did rice go?'),
      text: t(
        '一斗换一间房。我做了三十年米，没见过那样的行情，也没听我爹说起过。',
        'A peck would buy a house. Thirty years in the trade, and I never saw such a market. Nor had my father.',
      ),
    },
    {
      ask: t('你家的斗准吗？', 'Were your measures true?'),
      text: t('跟别家的一样准。', 'As true as anybody’s.'),
    },
    {
      ask: t('名字是谁起的？', 'Who chose your name?'),
      text: t('我爹。他是卖斗的。', 'My father. He sold bushel baskets.'),
    },
  ],
  witness: {
    who: t('他家的老鼠', 'One of his mice'),
    good: t(
      '我在他家仓里住了三代，那年是饿死的。',
      'We had been in that granary for generations. That year I starved.',
    ),
    wicked: t(
      '我在他家仓里住了三代，那年是撑死的。',
      'We had been in that granary for generations. That year I burst.',
    ),
  },
  reveal: {
    good: t(
      '他抢在外地米商前头收了米，一勺一勺，刚好匀到麦熟。没算他自己那份。',
      'He got the rice before the speculators could, and made it last to the day. He had not counted himself.',
    ),
    wicked: t(
      '他等米价再涨一文，等到米烂在仓里。',
      'He waited for the price to rise one more copper until the rice rotted.',
    ),
  },
};
