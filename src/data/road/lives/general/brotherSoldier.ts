import { t } from '../../../text';
import type { Life } from '../../types';

export const brotherSoldier: Life = {
  id: 'brotherSoldier',
  name: t('校尉秦二郎', 'Captain Qin'),
  line: t('从军十二年，从不下河洗澡', 'Twelve years a soldier; never bathed in the river'),
  trait: 'general',
  plea: t(
    '在下秦家次子，如假包换。十二年的军功，都是我自己挣的。',
    'I am the second son of the house of Qin, and nobody else. Twelve years of honours, and I earned them all.',
  ),
  register: [
    { text: t('军籍上的生辰对不上', 'The birth date on the muster roll is wrong') },
    { text: t('秦校尉从不在人前解甲', 'The captain never took off the armour in company') },
  ],
  questions: [
    {
      ask: t('真的秦二郎在哪儿？', 'Where is the real second son?'),
      good: t(
        '……在家。他腿不好，走不到边关。别告诉我娘我剪了头发。',
        '...At home. With his leg he’d never have reached the frontier. Don’t tell Mother I cut my hair.',
      ),
      wicked: t(
        '……在井里。他刚得了封赏，一个人赶路。盔甲倒正合身。',
        '...Down a well. He had just been promoted, and was travelling alone. The armour was a good fit.',
      ),
    },
    { ask: t('为什么不下河洗澡？', 'Why never bathe in the river?'), text: t('水凉。', 'It’s cold.') },
    {
      ask: t('使什么兵器？', 'What was your weapon?'),
      text: t('长枪。离人远些。', 'The spear. It keeps people at a distance.'),
    },
    {
      ask: t('十二年回过家吗？', 'Did you ever go home?'),
      text: t(
        '没有。回去就认出来了。有一回大军从村口过，我告了病，躺在粮车里过去的。',
        'No. They would have known me. We marched through the village once, and I reported sick and went by in a cart.',
      ),
    },
  ],
  witness: {
    who: t('秦家的老仆', 'The Qins’ old servant'),
    good: t(
      '军帖来的那一夜，小姐不见了，二少爷的靴子也不见了。',
      'The night the call-up came, our young lady vanished, and so did her brother’s boots.',
    ),
    wicked: t(
      '我去营里探望二少爷，校尉隔着帐子，叫人把我打死了。',
      'I went to visit our young master. The captain stayed in the tent, and had me flogged to death.',
    ),
  },
  reveal: {
    good: t(
      '她叫秦小妹。全营都知道，十二年没一个人说。',
      'Her name was Little Sister. The whole camp knew, and in twelve years nobody said.',
    ),
    wicked: t(
      '他是个过路的马贼。秦家年年来信，他都拿去引了火。',
      'He was a passing horse thief. The Qins wrote every year, and he lit his pipe with it.',
    ),
  },
};
