import { t } from '../../../text';
import type { Life } from '../../types';

export const plagueMayor: Life = {
  id: 'plagueMayor',
  name: t('知府太平公', 'The Tranquil Prefect'),
  line: t('任内从无灾情', 'No disaster was ever reported in his term'),
  trait: 'sinful',
  plea: t(
    '敝府从无灾情，有奏折为证。那年不过是些伤风，用不着惊动朝廷。',
    'We enjoyed perfect health. See my reports. That year there were a few colds, and no need to trouble the court.',
  ),
  register: [
    {
      text: t(
        '那年，报了瘟疫的邻府被官兵封城，一把火烧了',
        'That year the next prefecture reported plague. The army sealed it and burned it',
      ),
      premise: true,
    },
    { text: t('他连续九年考绩第一', 'He was ranked first nine years running') },
  ],
  questions: [
    {
      ask: t('那年你住在哪儿？', 'Where did you live that year?'),
      good: t(
        '衙门的门房里。大堂摆了四百张床，后宅在熬药。',
        'In the porter’s lodge. There were four hundred beds in my hall, and the house was all cauldrons.',
      ),
      wicked: t(
        '山上的别院里。城门我叫人锁了，免得大夫们乱跑。',
        'At my villa in the hills. I had the city locked, and the doctors too, to stop the gossip.',
      ),
    },
    {
      ask: t('奏折是谁写的？', 'Who wrote the reports?'),
      text: t(
        '每年照抄上一年的。有一回连年号也抄了，朝廷照样批了个“好”字。',
        'Each was copied from the year before. Once we copied the date as well, and it came back marked "Excellent".',
      ),
    },
    { ask: t('为什么叫太平公？', 'Why the Tranquil?'), text: t('我走路慢。', 'I walk slowly.') },
    { ask: t('你自己是怎么死的？', 'What did you die of?'), text: t('伤风。', 'A cold.') },
  ],
  witness: {
    who: t('城里的大夫', 'A doctor of the city'),
    good: t(
      '他不许我说“瘟”字。别的，我要什么他给什么。',
      'He forbade me the word "plague". Anything else I asked for, I got.',
    ),
    wicked: t(
      '他不许我说“瘟”字。我的药箱，是和我一起下的狱。',
      'He forbade me the word "plague". My medicine chest was gaoled along with me.',
    ),
  },
  reveal: {
    good: t(
      '他瞒了朝廷，救下了九成的人。最后一张床是他自己的。',
      'He lied to the court and saved nine in ten. The last bed was his own.',
    ),
    wicked: t(
      '他的死因一栏，继任者填的是“告老还乡”。',
      'His successor recorded the cause of his death as "retirement".',
    ),
  },
};
