import { t } from '../../../text';
import type { Life } from '../../types';

export const matchmaker: Life = {
  id: 'matchmaker',
  name: t('巧嘴王婆', 'Honey-Tongue Wang'),
  line: t('说成了三百门亲事', 'Made three hundred matches'),
  trait: 'fresh',
  plea: t(
    '嫁去南边的姑娘，个个过得好。我年年都去看，挨家吃一顿饭。',
    'The girls I sent south all did well. I went down every year, and had dinner with each of them.',
  ),
  register: [
    { text: t('庙里有她捐的月老像', 'She gave the temple its statue of the god of marriage') },
    { text: t('嫁去南边的姑娘，没一个回过娘家', 'Not one of those girls ever came home to visit') },
  ],
  questions: [
    {
      ask: t('头一个嫁去的，如今怎样？', 'How is the first of them now?'),
      good: t(
        '阿菊？胖了，三个娃，做鱼还是搁太多姜。',
        'Ju? Stout, three children, and still too free with the ginger.',
      ),
      wicked: t('阿菊？二十岁，一口好牙，一百零二斤。', 'Ju? Twenty, sound teeth, a shade over eight stone.'),
    },
    {
      ask: t('七十九的新郎，你怎么说的？', 'How did you put a groom of seventy-nine?'),
      text: t('“稳重”。那位新娘七十六。', '"Steady." The bride was seventy-six.'),
    },
    {
      ask: t('你自己嫁得如何？', 'How was your own marriage?'),
      text: t('别提了，媒人骗了我。', 'Don’t. The matchmaker lied to me.'),
    },
    {
      ask: t('说媒的诀窍是什么？', 'What is the trick of it?'),
      text: t(
        '让两边都觉得自己占了便宜。等他们明白过来，孩子都会打酱油了。',
        'Each side must think that it has cheated the other. By the time they compare notes there is a baby.',
      ),
    },
  ],
  witness: {
    who: t('渡口的船夫', 'A boatman'),
    good: t(
      '她年年搭我的船，去时带小鞋，回来带腌鱼。',
      'She took my boat every year: baby shoes going, salt fish coming back.',
    ),
    wicked: t(
      '她只送到跳板跟前，点完人头，再点银子。',
      'She came as far as the gangplank. She counted heads, and then silver.',
    ),
  },
  reveal: {
    good: t(
      '她专挑在家挨打的姑娘，往远里嫁，越远越好。',
      'She picked the girls who were beaten at home, and married them as far away as she could.',
    ),
    wicked: t('南边没有大户，只有一条船。', 'There was no family down south. There was a boat.'),
  },
};
