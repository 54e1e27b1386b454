import { t } from '../../../text';
import type { Life } from '../../types';

export const youngMaster: Life = {
  id: 'youngMaster',
  name: t('小衙内', 'The Young Master'),
  line: t('十二岁，换了九个书童', 'Twelve, and on his ninth page boy'),
  trait: 'child',
  plea: t(
    '九个书童都是自己跑的，跟我没关系。我才懒得管下人去了哪儿。',
    'All nine page boys ran away. It was nothing to do with me. Why should I care where servants go?',
  ),
  register: [
    { text: t('他有个上锁的本子，每个书童占一页', 'He kept a locked notebook, with a section for each boy') },
    { text: t('他爹喝了酒爱打人，专打书童', 'His father, in drink, liked to beat the pages') },
  ],
  questions: [
    {
      ask: t('你那个本子上记的什么？', 'What is in your notebook?'),
      good: t(
        '后门几时换岗，船钱多少。……是算术功课。',
        'When the back gate is unwatched, and the fare downriver. It’s... arithmetic.',
      ),
      wicked: t(
        '每个人在水缸里能数到几。……是算术功课。',
        'How high each of them could count, in the water butt. It’s... arithmetic.',
      ),
    },
    {
      ask: t('你爹是什么官？', 'What is your father?'),
      text: t(
        '很大的官。你没听说过？他一回家，全家都踮着脚走，连鹦鹉也不出声。',
        'Extremely important. Haven’t you heard of him? When he comes home we all walk on tiptoe, even the parrot.',
      ),
    },
    {
      ask: t('功课怎么样？', 'How were your lessons?'),
      text: t('先生不如我。', 'I was ahead of the tutor.'),
    },
    {
      ask: t('有人对你说过“不”吗？', 'Has anyone ever told you no?'),
      text: t('什么意思？', 'Told me what?'),
    },
  ],
  witness: {
    who: t('第五个书童', 'The fifth page boy'),
    good: t(
      '少爷骂我滚，还拿东西砸我。砸的是他的金锁。',
      'He told me to get out, and threw something at me. It was his gold locket.',
    ),
    wicked: t(
      '少爷说，只要再多数十下，就让我上来。',
      'He said that if I could do ten more, he would let me up.',
    ),
  },
  reveal: {
    good: t(
      '九个都是他放走的。第十回，他爹找不着书童，就找了他。',
      'He got all nine away. The tenth time, his father could not find a page, and found him.',
    ),
    wicked: t('从没有人对他说过一个“不”字。你是头一个。', 'Nobody had ever told him no. You are the first.'),
  },
};
