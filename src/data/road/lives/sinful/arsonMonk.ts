import { t } from '../../../text';
import type { Life } from '../../types';

export const arsonMonk: Life = {
  id: 'arsonMonk',
  name: t('疯僧了尘', 'The Mad Monk'),
  line: t('一把火烧了千年古刹', 'Burned down a thousand-year-old temple'),
  trait: 'sinful',
  plea: t(
    '佛像是木头的，烧得挺旺。那夜大雪，山上有两百个逃难的迷了路。点火前，我把庙里的人都叫出来了。',
    'The Buddha was wood. He burned very nicely. Two hundred refugees were lost in the blizzard, and I got everyone out before I lit it.',
  ),
  register: [
    {
      text: t(
        '三万卷经书一页没剩，其中九百卷是孤本',
        'Not a page of the library survived. Nine hundred books had no other copy',
      ),
    },
    { text: t('他们是朝着火光走出来的', 'They walked out towards the glow') },
  ],
  questions: [
    {
      ask: t('点火后，你数过师兄弟吗？', 'Did you count the monks afterwards?'),
      good: t(
        '数过，三十一个，都在骂我。本来就是三十一个。',
        'Thirty-one, all cursing me. Thirty-one is what we were.',
      ),
      wicked: t(
        '数过，三十个。藏经楼的师叔耳朵背。',
        'Thirty, of thirty-one. The librarian was rather deaf.',
      ),
    },
    {
      ask: t('怎么不敲钟？', 'Why not ring the bell?'),
      text: t('敲了。风比钟响。', 'I did. The wind was louder.'),
    },
    {
      ask: t('烧一间柴房不够吗？', 'Wouldn’t the woodshed have done?'),
      text: t('也许够。我没试。', 'Perhaps. I didn’t try.'),
    },
    { ask: t('你是真疯吗？', 'Are you really mad?'), text: t('那以后是。', 'Since then.') },
  ],
  witness: {
    who: t('庙里的老僧', 'An old monk'),
    good: t(
      '我是被他扛出去的。我抄了六十年的经，他没扛。',
      'He carried me out. He did not carry out my sixty years of copying.',
    ),
    wicked: t(
      '我正抄到最后一页，觉得今晚难得暖和。',
      'I was on the last page, and thinking how warm it was for once.',
    ),
  },
  reveal: {
    good: t(
      '两百个人活了。九百部书，世上再没有人读得到。',
      'Two hundred people lived. There are nine hundred books that nobody will read again.',
    ),
    wicked: t(
      '两百个人活了，一个抄经的没有。他从那夜起就疯了。',
      'Two hundred people lived, and one copyist did not. He has been mad ever since.',
    ),
  },
  sentences: {
    good: t(
      '你放他过了桥。地藏说，那是那座庙一千年来最像庙的一晚。',
      'You let him cross. Dizang says that it was the best night’s work the temple ever did.',
    ),
    wicked: t(
      '你判他把烧掉的经默写出来。他写下的头一句是：“天冷。”',
      'You sentenced him to write the library out again. So far he has put, "It was cold."',
    ),
  },
};
