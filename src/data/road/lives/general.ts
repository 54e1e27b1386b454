import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const SOLDIERS: readonly Biography[] = [
  {
    id: 'lastArrow',
    name: t('霍长戈', 'Huo Changge'),
    line: t('守城至最后一箭', 'Held the wall to the last arrow'),
    truth: 'good',
    plea: t('城丢了。是末将无能。', 'The city fell. The failure is mine.'),
    lies: false,
    clues: [
      ill('他抗了三道撤军的旨', 'He defied three orders to withdraw'),
      well('破城那天，城里没有百姓', 'When the city fell there was nobody in it'),
      well(
        '他多守的九天，刚好够最慢的人过河',
        'His nine extra days were just enough for the slowest to cross the river',
      ),
    ],
    reveal: t(
      '史书记他一败。三万人的家谱记的是另一回事。',
      'History gives him one defeat. Thirty thousand family trees tell it differently.',
    ),
  },
];
