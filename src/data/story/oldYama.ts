import { ill, well } from '../road/lives/clues';
import type { Life } from '../road/types';
import { t } from '../text';

/** The passenger of 中元夜, who is judged at the far end like anyone else. */
export const OLD_YAMA: Life = {
  id: 'oldYama',
  name: t('老阎王', 'Old Yama'),
  line: t('有一笔，始终没落下去', 'There was one stroke he never made'),
  trait: 'sinful',
  truth: 'good',
  plea: t('不必看卷宗了。有罪。', 'You needn’t read the file. Guilty.'),
  lies: false,
  clues: [
    ill('他一犹豫，淹了一个县', 'He hesitated, and a county drowned'),
    well('他拆了轮回台，不让那一万人被勾销', 'He broke the wheel so that they would not be struck out'),
    well('一万个人联名递了状子，求你轻判', 'Ten thousand people have signed a plea for him'),
  ],
  reveal: t('判词只有两个字：刑满。', 'The sentence is two words long: time served.'),
};
