import { t } from '../../../text';
import type { Life } from '../../types';

export const poisoner: Life = {
  id: 'poisoner',
  name: t('毒妇薛氏', 'The Widow Xue'),
  line: t('毒死了丈夫，供认不讳', 'Poisoned her husband, and said so'),
  trait: 'sinful',
  plea: t(
    '是我下的，再来一回我还下。他打了我十五年，我没动过这个念头。那天他朝女儿举起了火钳。',
    'I did it, and would again. In fifteen years of beatings it never crossed my mind. Then he raised the poker to our daughter.',
  ),
  register: [
    {
      text: t(
        '她身上有十一处旧伤，告过三回官，都被劝了回去',
        'She had eleven old fractures. Three times the magistrate sent her home',
      ),
    },
    {
      text: t('那壶酒，来串门的小叔子也喝了一杯', 'His brother dropped in, and had a cup from the same jug'),
    },
  ],
  questions: [
    {
      ask: t('砒霜是几时买的？', 'When did you buy the arsenic?'),
      good: t('那天下午。跑着去的，鞋都没穿。', 'That afternoon. I ran there, without my shoes.'),
      wicked: t(
        '分七回买的，一年一回，免得药铺起疑。',
        'In seven lots, one a year, so that the druggist wouldn’t wonder.',
      ),
    },
    {
      ask: t('小叔子举杯时，你在哪儿？', 'Where were you when his brother drank?'),
      text: t('就在桌边。我一出声，两个都不喝了。', 'At the table. If I had spoken, neither would have.'),
    },
    {
      ask: t('怎么不逃？', 'Why not run?'),
      text: t('逃过。我爹把我送回去的。', 'I did. My father brought me back.'),
    },
    {
      ask: t('女儿后来怎样？', 'What became of your daughter?'),
      text: t('活到八十六，一根骨头没断过。', 'She lived to eighty-six and never broke a bone.'),
    },
  ],
  witness: {
    who: t('药铺的掌柜', 'The druggist'),
    good: t('她只来过一回，喘得话都说不出。', 'She came only once, too out of breath to speak.'),
    wicked: t('她家的老鼠，闹了整整七年。', 'She had trouble with rats for seven years.'),
  },
  reveal: {
    good: t(
      '她只想了一个下午。小叔子是来劝架的。',
      'She thought about it for one afternoon. The brother had come to make peace.',
    ),
    wicked: t(
      '她备了七年，一直盼着用不上。小叔子是来劝架的。',
      'She had it ready for seven years, hoping not to need it. The brother had come to make peace.',
    ),
  },
  sentences: {
    good: t(
      '你放她过了桥。小叔子问，那他该去找谁。',
      'You let her cross. The brother would like to know whom he should see about it.',
    ),
    wicked: t(
      '你为小叔子判了她。她说这一条她认，另一条不认。',
      'You condemned her for the brother. She accepts that one, and not the other.',
    ),
  },
};
