import { t } from '../../../text';
import type { Life } from '../../types';

export const bridegroom: Life = {
  id: 'bridegroom',
  name: t('沈玉郎', 'Shen Yulang'),
  line: t('死在第四次洞房花烛夜', 'Died on his fourth wedding night'),
  trait: 'fresh',
  plea: t(
    '我命苦，前头三位都是病故的。每一回都来得突然，我连个准备也没有。',
    'I have been so unlucky. The first three all fell ill. Each time it came out of a clear sky, and found me quite unprepared.',
  ),
  register: [
    { text: t('他给每位亡妻都写了动人的悼词', 'He wrote a moving elegy for each late wife') },
    { text: t('三位夫人的陪嫁都很丰厚', 'All three came with handsome dowries') },
  ],
  questions: [
    {
      ask: t('第三位的棺木是哪儿来的？', 'Where did the third one’s coffin come from?'),
      good: t(
        '半夜敲开铺子求来的，漆都没干。',
        'I beat on the shop door at midnight. The lacquer was still wet.',
      ),
      wicked: t(
        '上好的楠木，半年前订的，没多花钱。',
        'Best cedar. You get no end of a discount if you order six months ahead.',
      ),
    },
    {
      ask: t('你最爱哪一位？', 'Which did you love best?'),
      text: t('她们都在这儿吧？那我不说。', 'They’re all down here, aren’t they? Then I’d rather not say.'),
    },
    {
      ask: t('怎么还娶第四回？', 'Why marry a fourth time?'),
      text: t(
        '家母要抱孙子。头七还没过，她就把媒人请到灵堂里来了。',
        'My mother wanted a grandson. She had the matchmaker in before the mourners had left.',
      ),
    },
    {
      ask: t('你是怎么死的？', 'How did you die?'),
      text: t('喝了交杯酒，往后就不记得了。', 'We drank the wedding cup. I remember nothing after that.'),
    },
  ],
  witness: {
    who: t('他家的丫鬟', 'His housemaid'),
    good: t(
      '每回夫人的药，姑爷都自己先尝半碗。',
      'Whenever a mistress had medicine, he drank half the bowl first.',
    ),
    wicked: t(
      '每回夫人的药碗，姑爷都自己洗三遍。',
      'Whenever a mistress had medicine, he washed the bowl himself.',
    ),
  },
  reveal: {
    good: t(
      '三份陪嫁他都退了。第四回，他是高兴死的。',
      'He sent all three dowries back. The fourth time, he died of happiness.',
    ),
    wicked: t(
      '第四位新娘是药铺的女儿，把两只酒杯换了个位置。',
      'The fourth bride was an apothecary’s daughter. She switched the cups.',
    ),
  },
};
