import { t } from '../../../text';
import type { Life } from '../../types';

export const gateOpener: Life = {
  id: 'gateOpener',
  name: t('降将陆开', 'Lu Who Surrendered'),
  line: t('亲手开了城门', 'Opened the gates himself'),
  trait: 'general',
  plea: t(
    '骂名我背，不用替我说话。城里断粮四十天了。我开门的时候，不知道援军在哪儿。',
    'I will carry the name. Don’t speak up for me. We had been forty days without food, and I had no word of any relief.',
  ),
  register: [
    { text: t('他只提了一个条件：杀他一个', 'He made one condition: that they kill only him') },
    {
      text: t(
        '开城的第二天，援军到了，中伏，全军覆没',
        'The relief came next day, rode in unsuspecting, and was cut to pieces',
      ),
    },
  ],
  questions: [
    {
      ask: t('最后一顿吃的什么？', 'What was your last meal?'),
      good: t('马鞍。天上的东西，一个月前就绝了。', 'Saddle. Nothing had flown over for a month.'),
      wicked: t('一只鸽子。腿上的竹管，硌了我的牙。', 'A pigeon. I chipped a tooth on the little tube.'),
    },
    {
      ask: t('你恨那尊跪像吗？', 'Do you mind the statue?'),
      text: t('鼻子不像。', 'They have got the nose wrong.'),
    },
    {
      ask: t('城里还剩多少人？', 'How many were left inside?'),
      text: t('两万。每天少三百。', 'Twenty thousand, less three hundred a day.'),
    },
    { ask: t('门重不重？', 'Was the gate heavy?'), text: t('没人肯搭手。', 'Nobody would help me with it.') },
  ],
  witness: {
    who: t('他的亲兵', 'His orderly'),
    good: t(
      '他天天上城头望，望到最后，什么也没望见。',
      'He went up to look every day, and there was never anything to see.',
    ),
    wicked: t(
      '那晚他烧了一张小纸条，说：再等一天，又是三百个。',
      'That night he burned a slip of paper, and said, "One more day is three hundred more."',
    ),
  },
  reveal: {
    good: t(
      '他不知道。再撑一天，他就是名将。',
      'He did not know. One more day, and he would have been a hero.',
    ),
    wicked: t(
      '他知道，可援军已经“明天就到”了五回。',
      'He knew. But it was the sixth time that they had promised to come tomorrow.',
    ),
  },
  sentences: {
    good: t(
      '你叫人把那尊跪像扶了起来。援军的五千人递了状子。',
      'You had his statue stood upright. Five thousand men of the relief have lodged an objection.',
    ),
    wicked: t(
      '你让那尊像接着跪。他点点头，问城里的人后来吃上饭没有。',
      'You left the statue kneeling. He nodded, and asked whether the city had been fed.',
    ),
  },
};
