import { t } from '../../../text';
import type { Life } from '../../types';

export const noodleSeller: Life = {
  id: 'noodleSeller',
  name: t('陈阿满', 'Chen Aman'),
  line: t('面摊的汤还在灶上', 'Left the noodle broth on the boil'),
  trait: 'fresh',
  plea: t(
    '我那本账别细看。面赊出去就算了，谁欠多少，我从来不往心里去。',
    'Don’t look too hard at my accounts. A bowl on credit was a bowl forgotten. I never knew who owed what.',
  ),
  register: [
    { text: t('账本上有三百笔对不上', 'Three hundred entries in his books do not add up') },
    { text: t('他的摊子总是全街最后一个收', 'His stall was always the last on the street to close') },
  ],
  questions: [
    {
      ask: t('跛脚张欠你多少？', 'What does Lame Zhang owe you?'),
      good: t(
        '跛脚张……是爱多要葱的那个吧？他欠我的？',
        'Lame Zhang... the one who likes extra onion? Does he owe me?',
      ),
      wicked: t(
        '四十一碗。利滚到腊月，正好是他那间屋。',
        'Forty-one bowls. By New Year, with interest, that came to his house.',
      ),
    },
    {
      ask: t('汤里放了什么？', 'What went into the broth?'),
      text: t('这个，到了阴间也不能说。', 'I am dead, sir, but I am not telling you that.'),
    },
    {
      ask: t('为什么收摊那么晚？', 'Why stay open so late?'),
      text: t(
        '回家也是一个人，摊上暖和。再说，半夜来吃面的人，什么话都肯讲。',
        'I lived alone, and the stall was warm. And people who want noodles at midnight will tell you anything.',
      ),
    },
    {
      ask: t('谁给你办的后事？', 'Who buried you?'),
      text: t('我那会儿没留意。', 'I wasn’t paying attention at the time.'),
    },
  ],
  witness: {
    who: t('一个老乞丐', 'An old beggar'),
    good: t(
      '他那本账我见过。冬天他一页一页撕了，给我们引火。',
      'I know that account book. One winter he tore it up, page by page, to light our fire.',
    ),
    wicked: t(
      '他那本账我见过。冬天他一页一页念了，给县太爷听。',
      'I know that account book. One winter he read it out, page by page, to the magistrate.',
    ),
  },
  reveal: {
    good: t(
      '他赊出去四千碗面，一碗也没去讨。',
      'He gave four thousand bowls on credit and never called in one.',
    ),
    wicked: t(
      '他赊出去四千碗面，收回来半条街。',
      'He gave four thousand bowls on credit, and got back half the street.',
    ),
  },
};
