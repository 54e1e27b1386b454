import { t } from '../../../text';
import type { Life } from '../../types';

export const littleEmperor: Life = {
  id: 'littleEmperor',
  name: t('小皇帝', 'The Little Emperor'),
  line: t('在位一百天，乳牙没换完', 'Reigned a hundred days; still had milk teeth'),
  trait: 'child',
  plea: t(
    '朕……我可以不说“朕”了吗？他们叫我盖章，我就盖。我不知道那些纸是做什么的。',
    'We are... may I stop saying "We" now? They told me to stamp, so I stamped. I didn’t know what the papers were for.',
  ),
  register: [
    { text: t('他的玉玺盖过三百道杀人的旨', 'His seal is on three hundred death warrants') },
    { text: t('他自己只下过一道旨：把蛐蛐放了', 'The one decree he made himself freed a cricket') },
  ],
  questions: [
    {
      ask: t('你的先生后来去哪儿了？', 'What became of your tutor?'),
      good: t(
        '他们说他回乡了。我还给他留着半块糕。',
        'They said he had gone to the country. I’m keeping half a cake for him.',
      ),
      wicked: t('他罚我抄书。我就问，哪一张是他的。', 'He gave me lines. So I asked which paper was his.'),
    },
    {
      ask: t('玉玺重不重？', 'Was the seal heavy?'),
      text: t('要两只手，还得站在椅子上。', 'It took both hands, and I had to stand on the chair.'),
    },
    {
      ask: t('蛐蛐叫什么？', 'What was the cricket called?'),
      text: t('大将军。真的大将军不高兴。', 'The Field Marshal. The real one was cross.'),
    },
    {
      ask: t('下辈子想做什么？', 'What would you like to be next?'),
      text: t('卖糖人的。', 'A toffee seller.'),
    },
  ],
  witness: {
    who: t('掌印的太监', 'The keeper of the seal'),
    good: t(
      '万岁爷盖完，总要在旁边画一只小乌龟。',
      'When His Majesty had stamped one, he liked to draw a turtle on it.',
    ),
    wicked: t(
      '有一张，万岁爷盖了两遍。第二天又问能不能擦掉。',
      'There was one that His Majesty stamped twice. Next day he asked if it would rub off.',
    ),
  },
  reveal: {
    good: t(
      '他什么都不知道。三百个人，死在一个画着乌龟的章底下。',
      'He knew nothing. Three hundred people died under a seal with a turtle beside it.',
    ),
    wicked: t(
      '有一张他是知道的。他六岁，气了一个下午。',
      'He knew about one of them. He was six, and angry for an afternoon.',
    ),
  },
  sentences: {
    good: t(
      '你让他去投了个卖糖人的人家。那三百人的状子，至今没有被告。',
      'You sent him to a family that sells toffee. Three hundred complaints still have no defendant.',
    ),
    wicked: t(
      '你判他把三百个名字学会。他才认得十一个字，学得很认真。',
      'You sentenced him to learn the three hundred names. He knows eleven letters, and is trying hard.',
    ),
  },
};
