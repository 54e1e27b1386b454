import { t } from '../../../text';
import type { Life } from '../../types';

export const pirateQueen: Life = {
  id: 'pirateQueen',
  name: t('海寇石香姑', 'Shi the Pirate'),
  line: t('烧过四十条官船', 'Burned forty government ships'),
  trait: 'sinful',
  plea: t(
    '老娘杀人不眨眼，要判快判。四十条官船，连人带货，全叫我烧了。',
    'I’m a heartless killer. Get on with it. Forty government ships, and I burned them with all aboard.',
  ),
  register: [
    { text: t('她的人头值一万两', 'There were ten thousand taels on her head') },
    { text: t('那四十条船，运的都是掳来的人', 'All forty ships were carrying captives'), premise: true },
  ],
  questions: [
    {
      ask: t('点火之前，你做什么？', 'What did you do before you lit the fire?'),
      good: t(
        '下舱数三遍，数到没有为止。……数老鼠。',
        'Went below and counted, three times, until I got to none. ...Rats, that is.',
      ),
      wicked: t(
        '下舱挑一遍，卖得上价的带走。再把舱盖钉上。',
        'Went below and picked out what would sell. Then I nailed down the hatch.',
      ),
    },
    {
      ask: t('一万两的赏格，嫌少吗？', 'Was ten thousand a fair price on you?'),
      text: t(
        '隔壁那个才八千。就是那画像不像话，把老娘画得跟我二舅似的。',
        'The fellow up the coast was only eight. It was the picture that I minded. They made me look like my uncle.',
      ),
    },
    { ask: t('晕船吗？', 'Do you get seasick?'), text: t('晕岸。', 'Landsick.') },
    { ask: t('你的岛在哪儿？', 'Where is your island?'), text: t('你猜。', 'Guess.') },
  ],
  witness: {
    who: t('一个被掳的渔家女', 'A fisherman’s daughter'),
    good: t(
      '她骂了我一路，嫌我沉。她是背着我游的。',
      'She swore at me the whole way for being heavy. She was swimming at the time.',
    ),
    wicked: t(
      '她掰开我的嘴看了看牙，摇摇头，就上去了。',
      'She looked at my teeth, shook her head, and went back up the ladder.',
    ),
  },
  reveal: {
    good: t(
      '她的岛上住着三千个烧死的人，还有一间学堂。',
      'Three thousand people who burned to death live on her island. It has a school.',
    ),
    wicked: t(
      '她烧官船，是因为官船抢了她的生意。',
      'She burned the government’s ships because they were undercutting her.',
    ),
  },
};
