import { t } from '../../../text';
import type { Life } from '../../types';

export const headsman: Life = {
  id: 'headsman',
  name: t('郑一刀', 'One-Stroke Zheng'),
  line: t('砍过九十九颗头', 'Took ninety-nine heads'),
  trait: 'sinful',
  plea: t(
    '九十九颗都是我砍的，我认。第一百个是冤枉的，我就扔了刀。那是我头一回知道有冤的。',
    'Ninety-nine, all my work. I own it. The hundredth was innocent, so I threw down the sword. It was the first time that I knew.',
  ),
  register: [
    { text: t('没人收的尸，都是他出钱埋的', 'He paid to bury every body that went unclaimed') },
    { text: t('他砍过的人里，后来查出八个是冤枉的', 'Eight of the ninety-nine were later found innocent') },
  ],
  questions: [
    {
      ask: t('那八个人，你还记得吗？', 'Do you remember those eight?'),
      good: t(
        '不知道是哪八个。到了我跟前，人人都喊冤。',
        'I don’t know which they are. Everyone says he is innocent, by then.',
      ),
      wicked: t(
        '记得。那八回，我头天夜里都多磨了一个时辰。',
        'Yes. For each of those I sat up an hour longer with the whetstone.',
      ),
    },
    {
      ask: t('为什么夜夜磨刀？', 'Why sharpen it every night?'),
      text: t('刀快，人少受罪。', 'A sharp edge is the only kindness in the job.'),
    },
    {
      ask: t('怎么干上这行的？', 'How did you come to the trade?'),
      text: t('我爹干这个。', 'My father did it.'),
    },
    {
      ask: t('扔了刀以后呢？', 'And after you threw it down?'),
      text: t('他们捡起来，用在了我身上。', 'They picked it up and used it on me.'),
    },
  ],
  witness: {
    who: t('第四十个', 'The fortieth'),
    good: t(
      '他看都没看我，只问了一句：跪得稳吗。',
      'He never looked at my face. He only asked if I was comfortable.',
    ),
    wicked: t(
      '他在我耳边说：我知道不是你。对不住。',
      'He said in my ear, "I know it wasn’t you. I’m sorry."',
    ),
  },
  reveal: {
    good: t(
      '他三十年没问过一句。头一回知道，就把命搭上了。',
      'For thirty years he never asked. The first time that he knew, it cost him his head.',
    ),
    wicked: t('他知道了八回，才攒够扔刀的胆子。', 'It took him eight times to get up the courage.'),
  },
  sentences: {
    good: t(
      '你放他过了桥。那八个人里，有五个给他让了路。',
      'You let him cross. Five of the eight stood aside for him.',
    ),
    wicked: t('你判了他。他说这一刀很利落。', 'You condemned him. He said that it was cleanly done.'),
  },
};
