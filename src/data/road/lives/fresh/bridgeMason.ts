import { t } from '../../../text';
import type { Life } from '../../types';

export const bridgeMason: Life = {
  id: 'bridgeMason',
  name: t('石匠鲁大', 'Lu the Mason'),
  line: t('一座桥修了二十六年', 'Spent twenty-six years on one bridge'),
  trait: 'fresh',
  plea: t(
    '是慢了点。石头不对，我拆了三回。每一回都是自己掏的钱。',
    'It did take a while. The stone was wrong, so I pulled it down three times. I paid for that myself.',
  ),
  register: [
    { text: t('工期拖了二十年，县令换了七任', 'He ran twenty years and seven magistrates late') },
    {
      good: t(
        '开工时他有一座院子，完工时住在桥洞里',
        'When work began he had a house. When it ended he lived under the second arch',
      ),
      wicked: t(
        '开工时他住在桥洞里，完工时有三座院子',
        'When work began he had no house. When it ended he had three, all of stone',
      ),
    },
  ],
  questions: [
    {
      ask: t('石头哪里不对？', 'What was wrong with the stone?'),
      text: t('敲着声音不对。说了你也不懂。', 'It rang wrong. You wouldn’t hear it.'),
    },
    {
      ask: t('没桥的时候，人怎么过河？', 'How did people cross meanwhile?'),
      text: t('蹚。边蹚边骂我。', 'They waded, and discussed me.'),
    },
    {
      ask: t('七任县令，哪个最难缠？', 'Which magistrate was the worst?'),
      text: t('第四个。他懂一点。', 'The fourth. He knew a little about bridges.'),
    },
    {
      ask: t('奈何桥修得如何？', 'What do you make of our bridge?'),
      text: t('三号墩该看看了。', 'Somebody should look at the third pier.'),
    },
  ],
  witness: {
    who: t('他的徒弟', 'His apprentice'),
    good: t('每拆一回，师娘头上就少一根簪子。', 'Each time it came down, his wife had one hairpin fewer.'),
    wicked: t(
      '每拆一回，县里就再收一遍修桥捐。',
      'Each time it came down, they levied the bridge tax again.',
    ),
  },
  reveal: {
    good: t('那年大水，全州只剩这一座桥。', 'After the great flood it was the only bridge in the province.'),
    wicked: t(
      '桥修完，捐就停了。他怎么舍得修完。',
      'The bridge tax ran until the bridge was finished. He saw no reason to hurry.',
    ),
  },
};
