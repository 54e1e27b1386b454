import { t } from '../../../text';
import type { Life } from '../../types';

export const silentWitness: Life = {
  id: 'silentWitness',
  name: t('邻人何四', 'He Si, Next Door'),
  line: t('一辈子没得罪过人', 'Never offended anyone'),
  trait: 'timid',
  plea: t(
    '隔壁出人命那晚，我喝了药，一觉到天亮。货郎冤不冤，我实在不知道。',
    'The night of the murder next door I took a draught and slept till morning. Whether the pedlar did it, I truly cannot say.',
  ),
  register: [
    { text: t('街坊都说他是老好人', 'The whole street calls him harmless') },
    { text: t('货郎问斩那天，他没出门', 'On the day the pedlar was executed, he stayed indoors') },
  ],
  questions: [
    {
      ask: t('那晚天气怎样？', 'What was the weather that night?'),
      good: t(
        '早上起来地是湿的，想来下过雨。还是问了老婆才知道的。',
        'The yard was wet when I got up, so I suppose it had rained. I had to ask my wife.',
      ),
      wicked: t(
        '三更还下着，后来月亮出来，照得刀雪亮。',
        'Rain until midnight. Then the moon came out, and you could see every button.',
      ),
    },
    {
      ask: t('你认得那货郎吗？', 'Did you know the pedlar?'),
      text: t(
        '跟他买过针。他多找了我一文，我一直想还，又怕他难为情。',
        'I bought a needle from him once. He gave me a copper too much change, and I never liked to bring it up.',
      ),
    },
    {
      ask: t('当真没得罪过人？', 'Have you really never offended anyone?'),
      text: t('要是有，我赔不是。', 'If I have, I do apologise.'),
    },
    {
      ask: t('喝的什么药？', 'What was the draught?'),
      text: t('酸枣仁汤，苦得很。', 'Jujube seed. Very bitter.'),
    },
  ],
  witness: {
    who: t('何四的老婆', 'His wife'),
    good: t(
      '那晚我掐了他三把，他连呼噜都没断。',
      'I pinched him three times that night, and he never missed a snore.',
    ),
    wicked: t(
      '那晚他钻回被窝，两只脚冰凉冰凉的。',
      'When he came back to bed that night, his feet were like ice.',
    ),
  },
  reveal: {
    good: t(
      '他真的睡着了。他为这一觉，养了货郎的娘三十年。',
      'He really was asleep. He kept the pedlar’s mother for thirty years, to make up for it.',
    ),
    wicked: t(
      '只要一句话。他练了三十年，都是对着墙说的。',
      'One sentence would have done it. He rehearsed it for thirty years, to the wall.',
    ),
  },
};
