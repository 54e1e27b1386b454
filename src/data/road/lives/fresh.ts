import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const NEWLY_DEAD: readonly Biography[] = [
  {
    id: 'noodleSeller',
    name: t('陈阿满', 'Chen Aman'),
    line: t('面摊的汤还在灶上', 'Left the noodle broth on the boil'),
    truth: 'good',
    plea: t(
      '我那本账别细看，欠的都不算数。',
      'Don’t look too hard at my accounts. None of those debts count.',
    ),
    lies: false,
    clues: [
      ill('账本上有三百笔对不上', 'Three hundred entries in his books do not add up'),
      well('每晚收摊都“恰好”多下一碗', 'Every night he "happened" to cook one bowl too many'),
      well('全城的乞丐凑钱给他买了棺材', 'The town’s beggars clubbed together for his coffin'),
    ],
    reveal: t(
      '他赊出去四千碗面，一碗也没去讨。',
      'He gave four thousand bowls on credit and never called in one.',
    ),
  },
];
