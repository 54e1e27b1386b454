import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const SINNERS: readonly Biography[] = [
  {
    id: 'headsman',
    name: t('郑一刀', 'One-Stroke Zheng'),
    line: t('砍过九十九颗头', 'Took ninety-nine heads'),
    truth: 'good',
    plea: t('都是我砍的，我认。', 'They were all my work. I own it.'),
    lies: false,
    clues: [
      ill('他每晚磨刀到三更', 'He sharpened his blade until midnight, every night'),
      well('没人收的尸，都是他出钱埋的', 'He paid to bury every body that went unclaimed'),
      well('第一百个是冤枉的，他扔了刀', 'The hundredth was innocent, and he threw down the sword'),
    ],
    reveal: t(
      '刀快，是他唯一给得起的慈悲。第一百颗头是他自己的。',
      'A sharp edge was the only mercy he could afford. The hundredth head was his own.',
    ),
  },
];
