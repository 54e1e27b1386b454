import { t } from '../../../text';
import type { Life } from '../../types';

export const butcherSon: Life = {
  id: 'butcherSon',
  name: t('屠户朱二', 'Zhu the Butcher'),
  line: t('祖传的屠户，见血就晕', 'A butcher’s heir who fainted at blood'),
  trait: 'timid',
  plea: t(
    '乡亲们寄养的猪，都是自己跑的，跑上了后山。钱我照价赔了，家业就是这么没的。',
    'The pigs that people left with me all escaped up the hill. I paid for every one, and that is where the business went.',
  ),
  register: [
    { text: t('他败光了三代的家业', 'He ruined a business three generations old') },
    { text: t('他家的圈门总是“忘了”关', 'He was forever "forgetting" to shut the pen') },
  ],
  questions: [
    {
      ask: t('最大的那头，后来怎样了？', 'What became of the biggest one?'),
      good: t(
        '当了奶奶。去年还带着一窝下来看我。',
        'She’s a grandmother. She brought the whole litter down to see me.',
      ),
      wicked: t(
        '三百一十斤，膘有四指厚。我是说，跑的时候。',
        'Dressed out at three hundred pounds. When she escaped, I mean.',
      ),
    },
    {
      ask: t('当真见血就晕？', 'Do you really faint at blood?'),
      text: t('别说那个字。', 'Please don’t say that word.'),
    },
    {
      ask: t('怎么不改行？', 'Why not change trades?'),
      text: t(
        '招牌是太爷爷写的。我提过一回想卖豆腐，我娘就去祠堂哭了一夜。',
        'Great-grandfather painted the sign. I mentioned tofu once, and Mother spent the night weeping at his tablet.',
      ),
    },
    {
      ask: t('令尊怎么说？', 'What did your father say?'),
      text: t('他在这儿吗？别告诉他我来了。', 'Is he here? Don’t tell him I’ve come.'),
    },
  ],
  witness: {
    who: t('一头猪', 'A pig'),
    good: t(
      '他开了圈门，背过身去，数到了一千。',
      'He opened the gate, turned his back and counted to a thousand.',
    ),
    wicked: t(
      '他开了圈门。门外停着邻县肉铺的车。',
      'He opened the gate. The cart from the next county was backed up to it.',
    ),
  },
  reveal: {
    good: t('有四百头猪联名给他作保，按的是蹄印。', 'Four hundred pigs have signed a letter in his support.'),
    wicked: t(
      '他见不得血，所以都是卖活的。赔给乡亲的是欠条。',
      'He could not stand blood, so he sold them alive. He paid the neighbours in promises.',
    ),
  },
};
