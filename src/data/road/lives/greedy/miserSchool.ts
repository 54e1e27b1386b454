import { t } from '../../../text';
import type { Life } from '../../types';

export const miserSchool: Life = {
  id: 'miserSchool',
  name: t('铁公鸡武七', 'Wu the Skinflint'),
  line: t('一文钱掰成两半花', 'Could make one copper do for two'),
  trait: 'greedy',
  plea: t(
    '我的钱呢？我一辈子一毛不拔，谁也别想花我一文。那间学堂跟我没关系。',
    'Where’s my money? I never gave a copper to anyone in my life. That school is nothing to do with me.',
  ),
  register: [
    { text: t('他为半个馒头跟狗打过架', 'He once fought a dog for half a bun') },
    { text: t('他不识字，却常在学堂窗外站着', 'He could not read, but often stood outside the school') },
  ],
  questions: [
    {
      ask: t('你在学堂窗外看什么？', 'What were you looking at, outside the school?'),
      good: t(
        '看瓦。那瓦三文一片，先生一年十二两，他还敢打盹！',
        'The roof. Three coppers a tile, twelve taels a year for the teacher, and he dares to nap!',
      ),
      wicked: t(
        '看孩子。他们的爹都欠我钱，我得挑几个结实的抵账。',
        'The children. Their fathers owed me money, and I was picking out the sturdy ones.',
      ),
    },
    {
      ask: t('那半个馒头，谁赢了？', 'Who won the half a bun?'),
      text: t(
        '我。狗不服。它跟了我三条街，我又跟了它三条街，看它还藏着什么。',
        'I did. The dog disputes it. It followed me for three streets, and then I followed it, to see what else it had.',
      ),
    },
    {
      ask: t('这身衣裳穿了多久？', 'How old is that coat?'),
      text: t('是我爷爷捡的。', 'My grandfather found it.'),
    },
    {
      ask: t('想给你烧多少纸钱？', 'How much should they burn for you?'),
      text: t('别烧！折现。', 'Don’t burn it! I’ll take cash.'),
    },
  ],
  witness: {
    who: t('学堂的先生', 'The schoolmaster'),
    good: t(
      '我的束脩年年从门缝塞进来，全是一文一文的，有股馊味。',
      'My pay came under the door each year, all in single coppers, smelling of old buns.',
    ),
    wicked: t(
      '他每来窗外站一回，第二天我就少一个学生。',
      'Each time he stood at that window, I had one pupil fewer in the morning.',
    ),
  },
  reveal: {
    good: t(
      '他攒了一辈子，就为了听那点念书声。',
      'He saved all his life for the sound of children reciting.',
    ),
    wicked: t(
      '他不识字，可每张卖身契上的数目，他都认得。',
      'He could not read, but he could always find the figure on a deed of sale.',
    ),
  },
};
