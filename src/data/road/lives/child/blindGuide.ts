import { t } from '../../../text';
import type { Life } from '../../types';

export const blindGuide: Life = {
  id: 'blindGuide',
  name: t('引路的豆子', 'Bean'),
  line: t('八岁，是瞎爷爷的眼睛', 'Eight; was his blind grandfather’s eyes'),
  trait: 'child',
  plea: t(
    '我天天骗爷爷，把破庙说成大宅，把白眼说成笑脸。都是为了让他高兴，没有一句是为我自己。',
    'I lied to Grandpa every day. I made ruins into mansions, and scowls into smiles. It was all to cheer him up, and never for me.',
  ),
  register: [
    { text: t('爷爷逢人就说，这世道真好', 'His grandfather tells everyone what a kind world it is') },
    {
      text: t(
        '爷爷信了世道好，把最后的积蓄借给了生人',
        'Believing the world kind, the old man lent his savings to a stranger',
      ),
    },
  ],
  questions: [
    {
      ask: t('有人来接过爷爷吗？', 'Did anyone ever come for him?'),
      good: t(
        '没有。我说姑姑来过信，那也是编的。',
        'No. I told him that Auntie had written, but I made that up too.',
      ),
      wicked: t(
        '姑姑来过，只肯接他一个。我说那是问路的。',
        'Auntie did, but she had no room for me. I said it was someone asking the way.',
      ),
    },
    {
      ask: t('你说自己穿的什么？', 'What did you say you were wearing?'),
      text: t('新棉袄，蓝的。', 'A new coat. Blue.'),
    },
    {
      ask: t('最难编的是什么？', 'What was hardest to make up?'),
      text: t('下雨。他摸得着。', 'Fine weather. He could feel the rain.'),
    },
    {
      ask: t('怎么不肯往前走？', 'Why do you keep looking back?'),
      text: t('前面有个坎，没人告诉他。', 'There’s a step coming, and nobody has told him.'),
    },
  ],
  witness: {
    who: t('庙里的香火道人', 'The shrine keeper'),
    good: t('三年里，没有一个人来找过那爷孙俩。', 'In three years, not a soul came asking after those two.'),
    wicked: t(
      '有个妇人雇了车来，那孩子拉着老头就钻了巷子。',
      'A woman came with a cart once. The boy whisked the old man up an alley.',
    ),
  },
  reveal: {
    good: t(
      '爷爷快活了三年，如今身无分文，还在等那个好心人还钱。',
      'The old man had three happy years. He is penniless, and still expects that nice man back.',
    ),
    wicked: t(
      '爷爷本可以有张床。豆子只是不想一个人。',
      'The old man could have had a bed. Bean only did not want to be alone.',
    ),
  },
  sentences: {
    good: t(
      '你准他在桥头等爷爷。他已经在练怎么说这里了。',
      'You let him wait at the bridge for his grandfather. He is working out how to describe the place.',
    ),
    wicked: t(
      '你判他等爷爷来了，把实话从头说一遍。他问，能不能从好的说起。',
      'You sentenced him to tell his grandfather the truth. He asked if he might start with the good parts.',
    ),
  },
};
