import { t } from '../../../text';
import type { Life } from '../../types';

export const bandit: Life = {
  id: 'bandit',
  name: t('坐山雕', 'The Vulture'),
  line: t('劫富济贫，完成了一半', 'Robbed the rich to feed the poor; got halfway'),
  trait: 'sinful',
  plea: t(
    '我只劫为富不仁的，得了手就分给山下。替天行道，说的就是我。',
    'I robbed only the rich, and shared it out in the valley. I was the hand of Heaven.',
  ),
  register: [
    { text: t('说书的把他讲成好汉', 'The storytellers make him a hero') },
    {
      good: t(
        '山寨里抄出：空银箱四十口，咸菜一缸，补过的被子一床',
        'Found at his lair: forty empty silver chests, a jar of pickles, one patched quilt',
      ),
      wicked: t(
        '山寨里抄出：锄头四百把，纺车六十架，小孩的存钱罐一筐',
        'Found at his lair: four hundred hoes, sixty spinning wheels, a basket of children’s money jars',
      ),
    },
  ],
  questions: [
    { ask: t('为什么叫坐山雕？', 'Why the Vulture?'), text: t('头发掉得早。', 'I lost my hair young.') },
    {
      ask: t('手下有多少人？', 'How many men had you?'),
      text: t('号称八百。十一个。', 'Eight hundred, as the song has it. Eleven.'),
    },
    {
      ask: t('说书的讲得对吗？', 'Do the storytellers get it right?'),
      text: t('把我说矮了。', 'They make me too short.'),
    },
    {
      ask: t('怎么落的网？', 'How were you caught?'),
      text: t('下山听自己的书，叫了声好。', 'I went to hear my own story, and cheered.'),
    },
  ],
  witness: {
    who: t('山下的农妇', 'A farmer’s wife'),
    good: t(
      '一听见他的马铃，我们就把空口袋挂到门外。',
      'When we heard his bells, we hung our empty sacks outside.',
    ),
    wicked: t(
      '一听见他的马铃，我们就把母鸡藏进被窝。',
      'When we heard his bells, we hid the hen in the bed.',
    ),
  },
  reveal: {
    good: t(
      '他说只完成了一半，是因为富人劫完了，穷人还有。',
      'He says he got halfway because he ran out of rich before he ran out of poor.',
    ),
    wicked: t('他济过的贫只有一个，就是他自己。', 'He did lift one man out of poverty: himself.'),
  },
};
