import { t } from '../../../text';
import type { Life } from '../../types';

export const letterWriter: Life = {
  id: 'letterWriter',
  name: t('代书老吴', 'Old Wu the Scribe'),
  line: t('替人写信，也替人念信', 'Wrote letters for others, and read them out'),
  trait: 'fresh',
  plea: t(
    '赵家的儿子阵亡后，我替他写了十一年家书。信里夹的钱，都是我自己的。',
    'After Granny Zhao’s son fell, I wrote his letters home for eleven years. The money in them was all my own.',
  ),
  register: [
    { text: t('每封信里都夹着二百文钱', 'Every letter had two hundred coppers in it') },
    {
      text: t(
        '她等儿子回来，回绝了改嫁，也没跟女儿走',
        'Waiting for her son, she turned down a home with her daughter',
      ),
    },
  ],
  questions: [
    {
      ask: t('朝廷的抚恤银呢？', 'What became of his death pay?'),
      good: t(
        '领了她就知道了。那五十两，至今还在库里。',
        'She’d have known if I had claimed it. All fifty taels are still in the treasury.',
      ),
      wicked: t(
        '领了她就知道了。所以那五十两是我去领的。',
        'She’d have known if she had claimed it. So I went for the fifty taels myself.',
      ),
    },
    {
      ask: t('信里都写些什么？', 'What did you put in them?'),
      text: t('吃得饱，长官好，明年就回。', 'The food is good, the general is kind, home next year.'),
    },
    {
      ask: t('头一回为什么不照实念？', 'Why not read her the truth?'),
      text: t('她那天带了一篮鸡蛋来谢我。', 'She had brought me a basket of eggs, for reading it.'),
    },
    {
      ask: t('笔迹不会露馅吗？', 'Didn’t the handwriting show?'),
      text: t('她不识字。她只闻一闻。', 'She couldn’t read. She used to smell them.'),
    },
  ],
  witness: {
    who: t('隔壁的裁缝', 'The tailor next door'),
    good: t('老吴那件棉袍，我补了十一年。', 'I patched that one coat of Wu’s for eleven years.'),
    wicked: t('头一封信那年，老吴做了件皮袍。', 'The year the letters began, Wu ordered a fur coat.'),
  },
  reveal: {
    good: t(
      '他贴进去半辈子的积蓄。她在门口等到死，谁劝也不走。',
      'It cost him his savings. She waited at her gate until she died, and could not be coaxed away.',
    ),
    wicked: t(
      '他扣下一半，另一半分十一年寄还。那是她一生最快活的十一年。',
      'He kept half, and posted her the rest. They were the happiest eleven years of her life.',
    ),
  },
  sentences: {
    good: t(
      '你放他过了桥。他留下一封信，托你等赵婆婆来了再念。',
      'You let him cross. He left one more letter, for you to read to her when she comes.',
    ),
    wicked: t(
      '你判他把那封阵亡文书照实念一遍。他念到第二行，就念不下去了。',
      'You sentenced him to read her the army’s letter as written. He has got as far as the second line.',
    ),
  },
};
