import { t } from '../../../text';
import type { Life } from '../../types';

export const nightWatch: Life = {
  id: 'nightWatch',
  name: t('更夫阿七', 'Seventh the Watchman'),
  line: t('最后一更敲早了', 'Struck his last watch early'),
  trait: 'fresh',
  plea: t(
    '我误了时辰，吵了全城的觉。我在鼓楼上望见火光，才跑下来挨家砸门。',
    'I got the hour wrong and woke the whole town. I was up the drum tower when I saw the glow, and I ran down and started on the doors.',
  ),
  register: [
    { text: t('那晚他砸坏了十七户的门', 'He broke down seventeen doors that night') },
    {
      text: t(
        '鼓楼在城北，火起在城南，相隔三里',
        'The tower is at the north gate. The fire began a mile off, at the south',
      ),
      premise: true,
    },
  ],
  questions: [
    {
      ask: t('你赶到时，火有多大？', 'How big was the fire when you got there?'),
      good: t(
        '三间屋顶都着了。我要是再跑快些就好了。',
        'Three roofs had caught. If only I had been a faster runner.',
      ),
      wicked: t(
        '才巴掌大，刚舔着窗纸。那窗纸可真薄。',
        'No bigger than my hand, just licking at the window paper.',
      ),
    },
    {
      ask: t('为什么砸门，不敲门？', 'Why break the doors and not knock?'),
      text: t(
        '里头的人睡得死。我敲了二十年梆子，他们早听不见我了。',
        'People sleep very hard at that hour. After twenty years of my clapper they had all stopped hearing me.',
      ),
    },
    {
      ask: t('你的梆子呢？', 'Where is your clapper?'),
      text: t('烧了。是公家的，要赔吗？', 'Burnt. It was town property. Will I have to pay?'),
    },
    {
      ask: t('打更苦不苦？', 'Was it a hard job?'),
      text: t('别的还好，就是没人说话。', 'Not bad. Nobody to talk to.'),
    },
  ],
  witness: {
    who: t('街口的寡妇', 'A widow from that street'),
    good: t('他冲进我家，一只胳膊夹一个孩子就走。', 'He burst in, and went out with a child under each arm.'),
    wicked: t(
      '他冲进我家，一只胳膊夹一个箱子就走。',
      'He burst in, and went out with a strongbox under each arm.',
    ),
  },
  reveal: {
    good: t(
      '第十八户没人在家。他不知道，进去找了。',
      'The eighteenth house was empty. He did not know that, and went in.',
    ),
    wicked: t(
      '火是他点的，好挨家进去。第十八户的箱子太沉，他舍不得撒手。',
      'He lit it, to have a reason to go in. The eighteenth strongbox was heavy, and he would not let go.',
    ),
  },
};
