import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const MISERS: readonly Biography[] = [
  {
    id: 'riceMerchant',
    name: t('钱万斗', 'Qian Wandou'),
    line: t('荒年里胖了二十斤', 'Put on weight during the famine'),
    truth: 'wicked',
    plea: t('我开过粥棚！全县都看见了！', 'I ran a soup kitchen! The whole county saw it!'),
    lies: true,
    clues: [
      well('县志上记着他施粥', 'The county annals record his charity'),
      ill('他家的老鼠比别家的猫大', 'His mice were bigger than other people’s cats'),
      ill('粥棚只开了巡抚路过的那个上午', 'The kitchen was open for the one morning the governor rode by'),
    ],
    reveal: t(
      '他等米价再涨一文，等到米烂在仓里。',
      'He waited for the price to rise one more copper until the rice rotted.',
    ),
  },
];
