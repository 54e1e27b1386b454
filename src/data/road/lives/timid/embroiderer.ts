import { t } from '../../../text';
import type { Life } from '../../types';

export const embroiderer: Life = {
  id: 'embroiderer',
  name: t('绣娘阿绫', 'Ling the Needle'),
  line: t('三十年没出过院门', 'Did not leave her yard for thirty years'),
  trait: 'timid',
  plea: t(
    '外头人多，我不出门。街坊送来的棉花，我都做成小袄，给了育婴堂。',
    'It’s so crowded outside. I stayed in. The neighbours gave me cotton for the orphanage, and I made it all into little coats.',
  ),
  register: [
    { text: t('亲妹妹出嫁她都没露面', 'She missed her own sister’s wedding') },
    {
      text: t(
        '三十年里，她收了街坊两千斤棉花',
        'In thirty years she took in a ton of the neighbours’ cotton',
      ),
    },
  ],
  questions: [
    {
      ask: t('一件袄要用多少料？', 'How much goes into one coat?'),
      good: t(
        '三尺布，四两棉。袖口多留一寸，他们长得快。',
        'A yard, and an inch over at the cuff. They shoot up so.',
      ),
      wicked: t(
        '一丈二。腰身得放宽些，再配条狐皮领子。',
        'Four yards, let out at the waist. And then the fox collar.',
      ),
    },
    {
      ask: t('妹妹出嫁怎么不去？', 'Why miss your sister’s wedding?'),
      text: t(
        '走到门口了。门外有人。我就站在门背后，把唢呐从头听到了尾。',
        'I got as far as the gate. There were people. So I stood behind it, and listened to the band from beginning to end.',
      ),
    },
    {
      ask: t('一个人不闷吗？', 'Weren’t you lonely?'),
      text: t('有只猫。它也不出门。', 'There was a cat. It didn’t go out either.'),
    },
    { ask: t('东西怎么送出去？', 'How did you deliver them?'), text: t('从墙头递。', 'Over the wall.') },
  ],
  witness: {
    who: t('育婴堂的孩子', 'A child from the orphanage'),
    good: t('我的名字是在领子里头找着的。', 'I found my name inside my collar.'),
    wicked: t(
      '我们轮着穿一条麻袋。那天没轮到我。',
      'We had a sack, and took turns. That night it wasn’t mine.',
    ),
  },
  reveal: {
    good: t(
      '每件领子里都绣着一个名字，是她给起的。',
      'She stitched a name into each collar, in case they had none.',
    ),
    wicked: t(
      '棉花都进了太太们的斗篷。育婴堂就在隔壁，冬天她把窗关得很严。',
      'It all went into ladies’ cloaks. The orphanage was next door, and in winter she kept her window shut.',
    ),
  },
};
