import { t } from '../../../text';
import type { Life } from '../../types';

export const dikeKeeper: Life = {
  id: 'dikeKeeper',
  name: t('河工头老庞', 'Pang of the Dike'),
  line: t('怕水，管了二十年堤', 'Feared water; kept the dike for twenty years'),
  trait: 'timid',
  plea: t(
    '那道裂缝，我一看见就写了急报，当天就送去了府里。是上头没理。',
    'The day I saw that crack I wrote a warning, and it went to the prefect before dark. It was he who did nothing.',
  ),
  register: [
    { text: t('他天天巡堤，风雨无阻', 'He walked the dike daily in all weathers') },
    { text: t('决堤那夜，下游六个村子都在睡觉', 'The six villages below were asleep when it broke') },
  ],
  questions: [
    {
      ask: t('急报如今在哪儿？', 'Where is that warning now?'),
      good: t(
        '在府台的茶壶底下垫着。我去催了九回，回回看见。',
        'Under the prefect’s teapot. I saw it there all nine times I went to ask.',
      ),
      wicked: t(
        '在我枕头底下，一个字都没湿。大人可以去验。',
        'Safe under my pillow, without a drop on it. You are welcome to check.',
      ),
    },
    {
      ask: t('怕水怎么还管堤？', 'Why keep a dike, if you fear water?'),
      text: t('我想着，总得有人盯着它。', 'I felt that somebody should keep an eye on it.'),
    },
    {
      ask: t('裂缝有多宽？', 'How wide was the crack?'),
      text: t('起先一指，后来一拳。', 'A finger at first. Then a fist.'),
    },
    {
      ask: t('府台是个什么人？', 'What was the prefect like?'),
      text: t(
        '嗓门很大。有一回他隔着两进院子咳嗽，我就跪下了，跪到他吃完饭。',
        'Loud. He once coughed two courtyards away, and I knelt down, and stayed there until he had finished lunch.',
      ),
    },
  ],
  witness: {
    who: t('府衙的门子', 'The prefect’s doorman'),
    good: t(
      '老庞？天天来跪着，我拿扫帚都赶不走。',
      'Pang? On his knees here daily. I couldn’t shift him with a broom.',
    ),
    wicked: t('老庞？在街对面站过一回，又走了。', 'Pang? He stood across the street once, and went away.'),
  },
  reveal: {
    good: t(
      '没人理他，他就自己扛着沙袋下了水。他最怕水。',
      'When nobody came, he picked up a sandbag and walked into the water himself.',
    ),
    wicked: t(
      '他怕上司骂他。下游有六个村子。',
      'He was afraid of being shouted at. There were six villages downstream.',
    ),
  },
};
