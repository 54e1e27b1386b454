import { t } from '../../../text';
import type { Life } from '../../types';

export const elderBrother: Life = {
  id: 'elderBrother',
  name: t('长房大伯', 'Eldest Uncle'),
  line: t('替侄儿保管家产', 'Looked after his nephew’s estate'),
  trait: 'greedy',
  plea: t(
    '孩子小，我不管，也是让外人拿去。我待他跟亲生的一样，家产一文没动。',
    'The boy was small. If I hadn’t taken charge, some stranger would. I treated him like my own, and never touched a copper.',
  ),
  register: [
    { text: t('他把孤儿接到自己家住', 'He took the orphan into his own home') },
    {
      text: t('他给侄儿记了十五年的账，一天不落', 'He kept an account for the boy, daily, for fifteen years'),
    },
  ],
  questions: [
    {
      ask: t('孩子夜里睡得好吗？', 'Did the boy sleep well?'),
      good: t(
        '不好，总踢被子。我那三个都叫他挤到床下去了。',
        'No, he kicked. He had my own three out of the bed most nights.',
      ),
      wicked: t(
        '好得很。挨着牛，暖和，草钱我也算得便宜。',
        'Very well. It is warm next to the ox, and I charged little for the straw.',
      ),
    },
    {
      ask: t('你弟弟是个什么人？', 'What was your brother like?'),
      text: t(
        '比我会挣钱，比我讨娘喜欢。连死都死在我前头，什么事都扔给我。',
        'Richer than me, and Mother’s favourite. He even got to die first, and leave me the paperwork.',
      ),
    },
    {
      ask: t('家产有多少？', 'How large was the estate?'),
      text: t('八十亩地，一头牛。', 'Twelve acres and an ox.'),
    },
    { ask: t('你的儿子们呢？', 'Where are your own sons?'), text: t('在分家。', 'Dividing things.') },
  ],
  witness: {
    who: t('族里的账房', 'The clan’s bookkeeper'),
    good: t(
      '交账那天我核的。八十亩，变成了一百二。',
      'I checked the handover. Twelve acres had turned into twenty.',
    ),
    wicked: t('交账那天我核的。孩子倒欠他八十两。', 'I checked the handover. The boy owed him eighty taels.'),
  },
  reveal: {
    good: t(
      '全族都等着看他吞了那份家产。他赌了十五年的气，一文没碰。',
      'The whole clan expected him to swallow it. He stayed honest for fifteen years, out of spite.',
    ),
    wicked: t(
      '他自己的三个儿子正在分家，还没顾上埋他。',
      'His own three sons are dividing the estate and have not got round to burying him.',
    ),
  },
};
