import { t } from '../../../text';
import type { Life } from '../../types';

export const yesMan: Life = {
  id: 'yesMan',
  name: t('师爷贾顺', 'Secretary Jia'),
  line: t('一生只说“大人英明”', 'Only ever said "Very wise, sir"'),
  trait: 'timid',
  plea: t(
    '主意都是老爷拿的，我不过是磨墨。他批什么，我就照抄什么，一个字没改过。',
    'The master made the decisions. I only ground the ink, and copied out what he said. I never changed a word.',
  ),
  register: [
    { text: t('老爷不识字', 'The master could not read'), premise: true },
    { text: t('那位老爷每天都要喊几声“斩”', 'The master shouted "Behead him!" several times a day') },
  ],
  questions: [
    {
      ask: t('老爷说“斩”，你怎么写？', 'How did you write "Behead him"?'),
      good: t(
        '我字丑。写出来，总有点像“暂且回家”。',
        'My hand is poor. It always came out rather like "Send him home".',
      ),
      wicked: t(
        '我字好。顺手添一句“家产交师爷代管”。',
        'My hand is good. I used to round it off with "Estate to the secretary".',
      ),
    },
    { ask: t('你从没说过“不”？', 'Did you never once say no?'), text: t('大人英明。', 'Very wise, sir.') },
    {
      ask: t('老爷待你如何？', 'How did he treat you?'),
      text: t(
        '他一直以为我姓甄。到第十年，再纠正就不合适了，我便改了名帖。',
        'He always thought my name was Zhen. After ten years it seemed rude to correct him, so I had new cards made.',
      ),
    },
    {
      ask: t('用的什么墨？', 'What ink did you use?'),
      text: t(
        '松烟的。磨得慢，可以多想一会儿。',
        'Pine soot. It grinds slowly, and gives one time to think.',
      ),
    },
  ],
  witness: {
    who: t('县里的刽子手', 'The county headsman'),
    good: t('那二十年，我的刀锈在了鞘里。', 'In those twenty years my sword rusted into its sheath.'),
    wicked: t(
      '那二十年，送来的人一个比一个有钱。',
      'In those twenty years, each man they sent me was richer than the last.',
    ),
  },
  reveal: {
    good: t('老爷到死都以为自己杀人如麻。', 'The master died believing himself the terror of the province.'),
    wicked: t('他见了你，脱口就是一句“大人英明”。', 'On hearing your verdict he says, "Very wise, sir."'),
  },
};
