import type { Life } from '../road/types';
import { t } from '../text';

const always = (zh: string, en: string): Life['reveal'] => ({ good: t(zh, en), wicked: t(zh, en) });

/** The passenger of 中元夜, who is judged at the far end like anyone else. His is a hard case with one truth. */
export const OLD_YAMA: Life = {
  id: 'oldYama',
  name: t('老阎王', 'Old Yama'),
  line: t('有一笔，始终没落下去', 'There was one stroke he never made'),
  trait: 'sinful',
  plea: t(
    '不必看卷宗了。有罪。那一万人，没有一个肯原谅我。',
    'You needn’t read the file. Guilty. Not one of the ten thousand will forgive me.',
  ),
  register: [
    { text: t('他一犹豫，淹了一个县', 'He hesitated, and a county drowned') },
    always('一万个人联名递了状子，求你轻判', 'Ten thousand people have signed a plea for him'),
  ],
  questions: [
    {
      ask: t('为什么拆轮回台？', 'Why break the wheel?'),
      text: t('它一转，他们就勾销了。', 'If it had turned, they would have been struck out.'),
    },
    {
      ask: t('那一笔，为什么没落？', 'Why did you not make the stroke?'),
      text: t('我把名字读了一遍。不该读的。', 'I read the names first. One should never read the names.'),
    },
    {
      ask: t('再来一回呢？', 'And if you had it to do again?'),
      text: t('我想了这些年，还在犹豫。', 'I have given it years of thought, and I am still hesitating.'),
    },
    {
      ask: t('有什么要交代我的？', 'Have you any advice for me?'),
      text: t('那把椅子，左边的腿短。', 'The left leg of that chair is short.'),
    },
  ],
  witness: {
    who: t('一万人里的一个', 'One of the ten thousand'),
    ...always(
      '我们恨过他。后来看他比我们还难受。',
      'We did hate him. Then we saw that he was taking it worse.',
    ),
  },
  reveal: always(
    '他拆了轮回台，不让那一万人被勾销。',
    'He broke the wheel so that they would not be struck out.',
  ),
  sentences: {
    good: t('判词只有两个字：刑满。', 'The sentence is two words long: time served.'),
    wicked: t(
      '你判他有罪。崔判官算了算刑期，说已经服完了。',
      'You found him guilty. Judge Cui worked out the term, and found that it had been served.',
    ),
  },
};
