import { t } from '../../../text';
import type { Life } from '../../types';

export const swordsman: Life = {
  id: 'swordsman',
  name: t('剑客独孤胜', 'Dugu the Blade'),
  line: t('天下第一，没有朋友', 'Best in the world; no friends'),
  trait: 'general',
  plea: t(
    '七十场比试，都是人家找上门的。我一辈子没下过山，躲都躲不开。',
    'Seventy duels, and every one of them came looking for me. I never once left my mountain. There was no getting away from them.',
  ),
  register: [
    { text: t('他从不偷袭，也不用毒', 'He never used ambush or poison') },
    { text: t('七十个对手，此后都没再在江湖上露面', 'None of the seventy was ever seen with a sword again') },
  ],
  questions: [
    {
      ask: t('第七十场是在哪儿打的？', 'Where was the seventieth fought?'),
      good: t(
        '我的菜地里。他踩了我的葱，后来留下来赔。',
        'In my vegetable patch. He trod on the leeks, and stayed on to replant them.',
      ),
      wicked: t(
        '他的饼铺里。地方窄，他又不肯放下擀面杖。',
        'In his pancake shop. It was cramped, and he would not put down the rolling pin.',
      ),
    },
    { ask: t('天下第一是谁封的？', 'Who named you the best?'), text: t('天下第二。', 'The second best.') },
    { ask: t('你的剑叫什么？', 'What is your sword called?'), text: t('剑。', 'Sword.') },
    {
      ask: t('怎么没有朋友？', 'Why no friends?'),
      text: t(
        '我不大会聊天。有一回我问人家脖子怎么样，本是想关心一下，他就跑了。',
        'I have no small talk. I once asked a man how his neck was, meaning it kindly, and he ran away.',
      ),
    },
  ],
  witness: {
    who: t('第十二个对手', 'His twelfth opponent'),
    good: t(
      '他削断我的剑，问我会不会别的。我后来是个好木匠。',
      'He cut my sword in two, and asked what else I could do. I made a good carpenter.',
    ),
    wicked: t(
      '我说不比。他就问，我家的房子是不是木头的。',
      'I said I would rather not. He asked whether my house was made of wood.',
    ),
  },
  reveal: {
    good: t(
      '七十个人都活着改了行。他其实很想留他们吃饭。',
      'All seventy lived, and took up trades. He always meant to ask them to dinner.',
    ),
    wicked: t(
      '他听说那人天下无双，就去了。人家是卖饼的。',
      'He had heard that the man was unrivalled. It was for pancakes.',
    ),
  },
};
