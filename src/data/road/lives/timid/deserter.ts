import { t } from '../../../text';
import type { Life } from '../../types';

export const deserter: Life = {
  id: 'deserter',
  name: t('逃兵丁小乙', 'Ding the Deserter'),
  line: t('开战前夜跑了', 'Ran away the night before the battle'),
  trait: 'timid',
  plea: t(
    '我是怕死，真的怕。轮到我放哨，我跑了。我是去给那个要屠的村子报信的。',
    'I was frightened. I really was. It was my turn on watch, and I ran. I went to warn the village that we were to burn.',
  ),
  register: [
    { text: t('大军到时，村里只剩一条狗', 'When the army arrived it found one dog') },
    {
      text: t(
        '哨位空了一夜，同棚的九个人连坐问斩',
        'For the empty post, the nine men of his tent were beheaded',
      ),
    },
  ],
  questions: [
    {
      ask: t('你进村先做了什么？', 'What did you do first in the village?'),
      good: t('敲门。从头一家敲到末一家。', 'Knocked. I began at the first door and went on to the last.'),
      wicked: t(
        '钻草垛。他们把我拽出来，我才说的。',
        'Got into a haystack. They pulled me out, and then I told them.',
      ),
    },
    {
      ask: t('你知道要连坐吗？', 'Did you know about the other nine?'),
      text: t('知道。头一天就背过军法。', 'Yes. You learn the rules on your first day.'),
    },
    { ask: t('那条狗怎么没走？', 'Why did the dog stay?'), text: t('它不信我。', 'It didn’t believe me.') },
    { ask: t('后来去了哪儿？', 'Where did you go afterwards?'), text: t('接着跑。', 'I kept running.') },
  ],
  witness: {
    who: t('村里的老汉', 'An old villager'),
    good: t('那兵娃子把手都拍出血了。', 'That boy had beaten his knuckles raw.'),
    wicked: t('那兵娃子是我拿草叉请出来的。', 'I got that boy out with a pitchfork.'),
  },
  reveal: {
    good: t(
      '四百个人活了，九个人死了。他跑之前算过这笔账。',
      'Four hundred lived and nine died. He had done the sum before he ran.',
    ),
    wicked: t(
      '他只是逃命，碰巧逃对了方向。四百个人照样活了。',
      'He was only running, and it happened to be that way. Four hundred lived all the same.',
    ),
  },
  sentences: {
    good: t(
      '你放他过了桥。同棚的九个人在对岸，他走得很慢。',
      'You let him cross. The nine are on the far bank, and he is walking very slowly.',
    ),
    wicked: t(
      '你判他把那一夜的哨站完。他抖得厉害，没有跑。',
      'You sentenced him to finish that night’s watch. He is shaking badly, and has not run.',
    ),
  },
};
