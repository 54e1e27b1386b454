import { t } from '../../../text';
import type { Life } from '../../types';

export const quartermaster: Life = {
  id: 'quartermaster',
  name: t('粮台马有福', 'Quartermaster Ma'),
  line: t('从军三十年，没听过箭响', 'Thirty years in the army, and never heard an arrow'),
  trait: 'general',
  plea: t(
    '三万件冬衣，一件不少都发了，絮的全是新棉。我自己过冬，穿的也是那一批。',
    'I issued all thirty thousand winter coats, padded with new cotton. I wore one from the same batch myself.',
  ),
  register: [
    { text: t('他的账目年年评优', 'His accounts were commended every year') },
    { text: t('那年冬天，边关冻死了两千人', 'Two thousand men froze on the frontier that winter') },
  ],
  questions: [
    {
      ask: t('那批冬衣，一车装多少？', 'How many coats went on a cart?'),
      good: t(
        '两百件。棉花压秤，再多骡子就趴下了。',
        'Two hundred. Cotton is heavy, and the mules sat down.',
      ),
      wicked: t(
        '两千件。得拿绳子捆牢，不然风一吹就跑。',
        'Two thousand. You had to rope them, or they blew away.',
      ),
    },
    {
      ask: t('账目怎么年年评优？', 'Why were your accounts so admired?'),
      text: t(
        '我的格子画得直。查账的看看格子，再看看午饭，两样都挑不出毛病。',
        'I rule very straight lines. The auditors looked at the lines, and then at lunch, and could fault neither.',
      ),
    },
    {
      ask: t('当真没听过箭响？', 'Did you really never hear an arrow?'),
      text: t('听过算盘响。差不多。', 'I have heard an abacus. I gather it is similar.'),
    },
    { ask: t('那年有多冷？', 'How cold was it?'), text: t('墨冻在笔上。', 'The ink froze on the brush.') },
  ],
  witness: {
    who: t('一个哨兵', 'A sentry'),
    good: t(
      '冻死的是左营，他们不归马粮台管。我是老死的。',
      'It was the Left Camp that froze, and they weren’t his. I died of old age.',
    ),
    wicked: t(
      '我的袄刮了个口子，飞出来的东西，河边多的是。',
      'I tore my coat on a nail. What flew out grows on any riverbank.',
    ),
  },
  reveal: {
    good: t(
      '上头只拨了一半的银子。另一半，是他家的三百亩地。',
      'He was sent half the money. The other half had been his family’s farm.',
    ),
    wicked: t(
      '絮的是芦花。那一仗没打；天亮时，哨兵都还站着。',
      'It was reed fluff. There was no battle. At dawn the sentries were all still standing.',
    ),
  },
};
