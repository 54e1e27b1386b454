import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const CHILDREN: readonly Biography[] = [
  {
    id: 'kiteGirl',
    name: t('小满', 'Xiaoman'),
    line: t('七岁，手里还攥着风筝线', 'Seven, and still holding the kite string'),
    truth: 'good',
    plea: t(
      '是我自己贪玩爬上去的，不关弟弟的事。',
      'I climbed up there for fun. It had nothing to do with my brother.',
    ),
    lies: true,
    clues: [
      ill('大人说过不许上房', 'She had been told never to go on the roof'),
      well('她最怕高', 'She was terrified of heights'),
      well('先爬上房的是四岁的弟弟', 'Her four-year-old brother was on the roof first'),
    ],
    reveal: t(
      '她把弟弟推回了天窗里。到现在还怕他挨打。',
      'She pushed him back through the skylight. She is still worried that he will be spanked.',
    ),
  },
];
