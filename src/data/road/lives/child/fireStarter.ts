import { t } from '../../../text';
import type { Life } from '../../types';

export const fireStarter: Life = {
  id: 'fireStarter',
  name: t('炮仗', 'Firecracker'),
  line: t('十三岁，最爱看热闹', 'Thirteen, and loved a spectacle'),
  trait: 'child',
  plea: t(
    '是猫碰倒了灯。我在街上看见冒烟，就去喊人。那院子我从没进去过。',
    'The cat knocked the lamp over. I saw smoke from the street and ran for help. I have never been inside that house.',
  ),
  register: [
    { text: t('每回失火，都是他头一个喊人', 'He was always the first to raise the alarm') },
    { text: t('镇上一年失了七回火', 'The town had seven fires in a year') },
  ],
  questions: [
    {
      ask: t('你怎么知道是猫？', 'How do you know it was the cat?'),
      good: t(
        '它从墙头蹿出来，尾巴上全是灯油。',
        'It shot over the wall and ran between my legs, with lamp oil all down its tail.',
      ),
      wicked: t(
        '灯就搁在里屋床头，绿罩子那盏，一碰就倒。',
        'The lamp was by the bed in the back room, the green one. It tips at a touch.',
      ),
    },
    {
      ask: t('怎么回回都是你先看见？', 'Why were you always first?'),
      text: t(
        '我不爱睡觉。家里六个人挤一张炕，我半夜就翻墙出去，满街溜达。',
        'I don’t care for sleeping. We were six to a bed, so at night I went over the wall and walked about.',
      ),
    },
    { ask: t('为什么叫炮仗？', 'Why do they call you Firecracker?'), text: t('嗓门大。', 'I’m loud.') },
    {
      ask: t('火好看吗？', 'Is a fire a fine sight?'),
      text: t('……好看。这也犯法？', '...Yes. Is that a crime?'),
    },
  ],
  witness: {
    who: t('那只猫', 'The cat'),
    good: t(
      '桌上有东西，我就推一下。七家的桌上都有东西。',
      'If a thing is on a table, I push it. All seven houses had things on tables.',
    ),
    wicked: t(
      '我在灶上睡得好好的，有人从外面把门闩上了。',
      'I was asleep on the stove when some boy barred the door from outside.',
    ),
  },
  reveal: {
    good: t(
      '七回都是同一只猫。他喊醒了六家半。',
      'It was the same cat all seven times. He woke six and a half households.',
    ),
    wicked: t(
      '猫也来了，就排在他后面，等着作证。',
      'The cat is here too, just behind him, waiting to give evidence.',
    ),
  },
};
