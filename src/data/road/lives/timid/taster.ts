import { t } from '../../../text';
import type { Life } from '../../types';

export const taster: Life = {
  id: 'taster',
  name: t('尝膳小顺子', 'Shun the Taster'),
  line: t('替皇上试了九千顿饭', 'Tasted nine thousand of the emperor’s dinners'),
  trait: 'timid',
  plea: t(
    '点心是我拿的，都送去冷宫了。那位娘娘没人管饭，我送了四十年。',
    'I did take the cakes. They went to the cold wing, where nobody fed the old consort. I went every night for forty years.',
  ),
  register: [
    { text: t('御膳房天天少点心', 'Cakes went missing from the palace kitchen daily') },
    {
      text: t(
        '宫里有个烧火的丫头，为丢点心挨过板子',
        'The kitchen maids were searched for them more than once',
      ),
    },
  ],
  questions: [
    {
      ask: t('冷宫的门朝哪边开？', 'Which way does her door open?'),
      good: t(
        '不开，钉死的。底下第三块砖是活的。',
        'It doesn’t; it’s nailed up. The third brick from the bottom is loose.',
      ),
      wicked: t(
        '这个……朝南吧？那边晦气，没人去的。',
        'Er... south? It’s an unlucky sort of place. One doesn’t go there.',
      ),
    },
    {
      ask: t('尝出过毒吗？', 'Did you ever find poison?'),
      text: t('没有。每一口我都以为是。', 'Never. I thought every mouthful was it.'),
    },
    {
      ask: t('御膳好吃吗？', 'Was the food good?'),
      text: t('没顾上留意。', 'I was never calm enough to notice.'),
    },
    {
      ask: t('点心怎么带出去的？', 'How did you get them out?'),
      text: t(
        '袖子里。汤圆不行。搜身的侍卫嫌我抖得厉害，总是随便拍两下。',
        'Up my sleeve. Dumplings were a mistake. I shook so much that the guards never cared to search me for long.',
      ),
    },
  ],
  witness: {
    who: t('一个老宫女', 'An old palace maid'),
    good: t(
      '那位娘娘活到八十，还嫌枣泥的太甜。',
      'That lady lived to eighty, and complained that the date ones were too sweet.',
    ),
    wicked: t(
      '那位娘娘头一个冬天就没了。月钱他领了四十年。',
      'That lady starved the first winter. He drew her allowance for forty years.',
    ),
  },
  reveal: {
    good: t(
      '没人下过毒。他是老死的，十分意外。',
      'Nobody ever tried poison. He died of old age, to his great surprise.',
    ),
    wicked: t(
      '娘娘的饭本来就归他送。他怕黑，一回也没去；点心都卖了。',
      'Taking her meals was his job. The passage was dark, so he never went. The cakes he sold.',
    ),
  },
};
