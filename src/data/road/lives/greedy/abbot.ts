import { t } from '../../../text';
import type { Life } from '../../types';

export const abbot: Life = {
  id: 'abbot',
  name: t('圆通方丈', 'Abbot Yuantong'),
  line: t('四大皆空，地窖除外', 'Held that all is empty, except the cellar'),
  trait: 'greedy',
  plea: t(
    '贫僧身无长物，只这一件袈裟。修大殿的钱，都换成米，放在地窖里舍出去了。',
    'This poor monk owns nothing but his robe. The money for the roof went on rice, which I gave out from the cellar.',
  ),
  register: [
    {
      text: t(
        '重修大殿的钱募了九回，殿还漏雨',
        'He raised the money for the roof nine times, and it still leaks',
      ),
    },
    {
      good: t(
        '他落水后，袈裟漂了三里，捞起来数出补丁一百零八块',
        'When he drowned, the robe floated a mile. It was found to have a hundred and eight patches',
      ),
      wicked: t(
        '他落水后，袈裟直沉到底，四个人才把它抬上岸',
        'When he drowned, the robe went straight to the bottom. It took four men to lift it out',
      ),
    },
  ],
  questions: [
    {
      ask: t('大殿漏雨怎么办？', 'What did you do about the leaks?'),
      text: t('给佛祖打了把伞。', 'We gave the Buddha an umbrella.'),
    },
    {
      ask: t('何谓四大皆空？', 'What does "all is empty" mean?'),
      text: t('说来话长。施主先随个喜？', 'It takes some explaining. Would you care to make a donation?'),
    },
    {
      ask: t('那天过河去做什么？', 'Why were you crossing the river?'),
      text: t('去募第十回。', 'To open the tenth appeal.'),
    },
    { ask: t('怎么不会水？', 'Couldn’t you swim?'), text: t('经上没有。', 'It isn’t in the sutras.') },
  ],
  witness: {
    who: t('庙里的小沙弥', 'A novice'),
    good: t(
      '师父半夜总在地窖里，出来时一身米糠。',
      'The abbot was in the cellar every night, and came up covered in bran.',
    ),
    wicked: t(
      '师父半夜总在缝袈裟，走起路来叮当响。',
      'The abbot sewed at his robe every night, and clinked when he walked.',
    ),
  },
  reveal: {
    good: t(
      '没人肯为叫花子捐钱，为屋顶倒肯。他便让屋顶一直漏着。',
      'Nobody would give for beggars, but they would for a roof. So he kept it leaking.',
    ),
    wicked: t(
      '过河时船翻了。只要脱下袈裟就能浮起来。',
      'The ferry capsized. All he had to do was take off the robe.',
    ),
  },
};
