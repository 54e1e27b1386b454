import { t } from '../../../text';
import type { Life } from '../../types';

export const bookHoarder: Life = {
  id: 'bookHoarder',
  name: t('书痴范阁', 'Fan the Bookworm'),
  line: t('借书从来不还', 'Never returned a book'),
  trait: 'greedy',
  plea: t(
    '我还没看完。我专借朝廷要烧的书，砌在墙里。官差拷问我，我什么也没说。',
    'I haven’t finished with them. I borrowed whatever the court meant to burn, and walled it up. Under questioning I told them nothing.',
  ),
  register: [
    { text: t('抄家的来了四十回，一本禁书也没搜着', 'Forty houses were searched, and nothing was found') },
    {
      text: t(
        '他不肯交书，妻儿因此流放三千里',
        'Because he would not give up the books, his wife and son were exiled',
      ),
    },
  ],
  questions: [
    {
      ask: t('官差是怎么罢手的？', 'Why did they stop questioning you?'),
      good: t('我断气了。他们很扫兴。', 'I died. They were very put out.'),
      wicked: t(
        '他们总得带个人走。刻书的老刘，反正也七十了。',
        'They had to have somebody. Liu the printer was seventy, after all.',
      ),
    },
    {
      ask: t('墙里有多少书？', 'How many books are in the wall?'),
      text: t('四千卷。有一半写得不好。', 'Four thousand. Half of them aren’t very good.'),
    },
    {
      ask: t('你妻子怎么说？', 'What did your wife say?'),
      text: t('她问，是书要紧还是人要紧。我想了一下。', 'She asked which mattered more. I stopped to think.'),
    },
    { ask: t('打算几时还？', 'When will you return them?'), text: t('快了。', 'Soon.') },
  ],
  witness: {
    who: t('当年的官差', 'The officer who questioned him'),
    good: t(
      '我问了九天，他只纠正过我一个字的读音。',
      'In nine days, all he did was correct my pronunciation.',
    ),
    wicked: t(
      '问到第九天，他给了我一个名字。书在哪儿，还是不说。',
      'On the ninth day he gave me a name. He never gave me the books.',
    ),
  },
  reveal: {
    good: t(
      '四十家人和四千卷书都保住了。他的儿子没走到流放地。',
      'Forty households and four thousand books were saved. His son did not survive the journey.',
    ),
    wicked: t(
      '四十家人和四千卷书都保住了，用的是他的妻儿和一个刻书匠。',
      'Forty households and four thousand books were saved, at the price of his family and one printer.',
    ),
  },
  sentences: {
    good: t(
      '你放他过了桥。他妻子在对岸，没有回头。',
      'You let him cross. His wife is on the far bank, and has not turned round.',
    ),
    wicked: t(
      '你判他守着那堵墙，不许看。三百年后，会有人把它拆开。',
      'You sentenced him to sit by that wall and not read. In three hundred years somebody will open it.',
    ),
  },
};
