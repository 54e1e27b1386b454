import { t } from '../../../text';
import type { Life } from '../../types';

export const twin: Life = {
  id: 'twin',
  name: t('大双', 'The Elder Twin'),
  line: t('十二岁，和弟弟一模一样', 'Twelve, and the image of his brother'),
  trait: 'child',
  plea: t(
    '你们抓错了，我是小双，乖的那个。把弟弟卖给人牙子的是大双。',
    'You’ve got the wrong one. I’m the younger, the good one. It was the elder who handed his brother to the child-buyer.',
  ),
  register: [
    {
      text: t(
        '小双被卖去了煤窑；大双留在家里念书',
        'The younger was sold to the coal pits. The elder stayed at home and went to school',
      ),
      premise: true,
    },
    { text: t('人人都说小双是好孩子', 'Everybody says that the younger was a dear boy') },
  ],
  questions: [
    {
      ask: t('把手伸出来看看？', 'Will you show me your hands?'),
      good: t(
        '洗不掉的，黑的都长进肉里了。少的那个指甲是车轧的。',
        'It won’t wash out; the black has grown in. A cart had that nail.',
      ),
      wicked: t(
        '洗得掉的，这点黑是墨。中指上的茧是笔磨的。',
        'It will wash out; it’s only a spot of ink. The brush gave me that callus.',
      ),
    },
    {
      ask: t('你娘分得清你们吗？', 'Could your mother tell you apart?'),
      text: t(
        '她说分得清。可有一回她给一个洗了两遍澡，另一个喂了两顿饭。',
        'She said she could. But there was an evening when one of us had two baths, and the other two suppers.',
      ),
    },
    {
      ask: t('谁先出生的？', 'How much older is the elder?'),
      text: t('差一袋烟的工夫。', 'About one pipe of tobacco.'),
    },
    {
      ask: t('想你兄弟吗？', 'Do you miss your brother?'),
      text: t('照镜子的时候。', 'When I pass a mirror.'),
    },
  ],
  witness: {
    who: t('村里的塾师', 'The village teacher'),
    good: t(
      '大双？今早我咽气前，还听见他在背书。',
      'The elder? I heard him reciting this very morning, just before I died.',
    ),
    wicked: t(
      '大双？上个月起，他的座位就空了。',
      'The elder? His seat has been empty since the fever last month.',
    ),
  },
  reveal: {
    good: t(
      '勾魂的抓错了人。他这辈子替哥哥挨打，替哥哥下窑，又替哥哥死了一回。',
      'The couriers took the wrong boy. He was beaten for his brother, sold for him, and has now died for him.',
    ),
    wicked: t(
      '弟弟替他被卖去了煤窑，如今还活着，还在给他烧纸。',
      'His brother went to the mines in his place, is still alive, and burns offerings for him.',
    ),
  },
};
