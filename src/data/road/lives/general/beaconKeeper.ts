import { t } from '../../../text';
import type { Life } from '../../types';

export const beaconKeeper: Life = {
  id: 'beaconKeeper',
  name: t('烽子赵大眼', 'Zhao of the Beacon'),
  line: t('点过一回不该点的烽火', 'Lit the beacon once too often'),
  trait: 'general',
  plea: t(
    '那回的烽火，我是看见了胡骑才点的。大军赶到，他们已经退了，都说我撒谎。',
    'I lit it because I saw raiders. By the time the army came they had gone, and everyone called me a liar.',
  ),
  register: [
    { text: t('他独守荒台十年，没人换岗', 'He kept a lonely tower ten years without relief') },
    {
      text: t(
        '那一夜下过小雪，到天亮没再起风',
        'A little snow had fallen that evening, and there was no wind after',
      ),
      premise: true,
    },
  ],
  questions: [
    {
      ask: t('天亮时，台下是什么样？', 'How did the ground look at dawn?'),
      good: t(
        '满地蹄印，踩成了烂泥。我说看啊，他们说是黄羊。',
        'All churned with hooves. I said, look! They said it was gazelles.',
      ),
      wicked: t('白茫茫的，平得像张纸，好看极了。', 'White, and smooth as paper. It was ever so pretty.'),
    },
    {
      ask: t('十年里跟谁说话？', 'Who did you talk to for ten years?'),
      text: t('一只旱獭。它后来搬走了。', 'A marmot. It moved away.'),
    },
    {
      ask: t('大军来了多少人？', 'How many came?'),
      text: t(
        '三万。我从没见过那么多人。我烧了一锅水想招待，他们没人肯喝。',
        'Thirty thousand. I had never seen so many people. I put the kettle on, but none of them would stop.',
      ),
    },
    {
      ask: t('烽火烧的是什么？', 'What does a beacon burn?'),
      text: t('狼粪。别问是怎么攒的。', 'Wolf dung. Don’t ask how one collects it.'),
    },
  ],
  witness: {
    who: t('一个胡人', 'A raider'),
    good: t(
      '我们摸到墙根，那个大眼睛就点了火。白跑八百里。',
      'We had reached the wall when Big Eyes lit it. Three hundred miles for nothing.',
    ),
    wicked: t(
      '我们是第二年来的。他点了火，没有一个人来。',
      'We didn’t come until the next year. He lit it, and nobody stirred.',
    ),
  },
  reveal: {
    good: t(
      '关内三个镇子平安无事，笑话了他一辈子。',
      'Three towns behind the pass were saved, and laughed at him for the rest of his life.',
    ),
    wicked: t(
      '他只想看看是不是真有人来。真出事那晚，三个镇子都睡得很香。',
      'He only wanted to see if anyone would come. On the night it was real, three towns slept very soundly.',
    ),
  },
};
