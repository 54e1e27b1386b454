import { count, gain, give } from '../../effects';
import { t } from '../../text';
import { deed, FOREST_STRAY, LOSE_A_TURN, SAVE_A_TURN, spoils, type Encounter } from './shorthand';

export const IN_THE_FOREST: readonly Encounter[] = [
  {
    id: 'circlingScholar',
    name: t('鬼打墙', 'Walking in Circles'),
    text: t(
      '一个书生绕着同一棵树走，地上已踩出一道沟。“快到了，”他说。',
      'A scholar has worn a trench around one tree. “Nearly there,” he says.',
    ),
    options: [
      {
        label: t('牵他出来', 'Lead him out'),
        text: t(
          '他问今科放榜了没有。你没忍心说已经换了朝代。',
          'He asks if the exam results are out. You do not mention the change of dynasty.',
        ),
        effects: [gain('stamina', -10), ...FOREST_STRAY, ...deed(5)],
      },
      {
        label: t('顺走他的书箱', 'Lift his book chest'),
        text: t('轻了许多，他走得更快了。', 'Much lighter now, he circles faster.'),
        effects: spoils(120, 6),
      },
    ],
  },
  {
    id: 'hideAndSeek',
    name: t('捉迷藏', 'Hide and Seek'),
    text: t(
      '树洞里露出一角红袄。她藏得太好，六十年没人找到。',
      'A corner of red jacket shows in a hollow tree. She hid so well that nobody has found her in sixty years.',
    ),
    options: [
      {
        label: t('认认真真找一遍', 'Search properly first'),
        text: t(
          '“找到啦。”她得意极了，跟着你就走。',
          '“Found you.” She is enormously pleased with herself, and comes along.',
        ),
        effects: [...FOREST_STRAY, ...deed(10), LOSE_A_TURN],
      },
      {
        label: t('一把拽出来', 'Just pull her out'),
        text: t('她说你赖皮，说了一路。', 'She calls you a cheat for the rest of the way.'),
        effects: FOREST_STRAY,
      },
    ],
  },
  {
    id: 'voiceInFog',
    name: t('雾里有人喊', 'A Voice in the Fog'),
    text: t(
      '有人在喊救命。林子里会喊救命的，不全是人。',
      'Someone is calling for help. Not everything that calls for help here is someone.',
    ),
    options: [
      {
        label: t('循声去找', 'Follow the voice'),
        text: t('你拨开雾。', 'You part the fog.'),
        effects: [
          {
            type: 'chance',
            odds: 0.65,
            perLuck: 0.01,
            win: {
              text: t('是个采药的，嗓子都哑了。', 'A herb gatherer, hoarse from shouting.'),
              effects: [{ type: 'stray', grade: 'rare' }, count('forestStrays'), ...deed(8)],
            },
            lose: {
              text: t('伥鬼咧嘴一笑。', 'A tiger’s thrall grins at you.'),
              effects: [{ type: 'fight', enemies: ['tigerThrall'] }],
            },
          },
        ],
      },
      {
        label: t('捂住耳朵快走', 'Cover your ears and hurry'),
        text: t('你走得从没这么快过。', 'You have never walked so fast.'),
        effects: [SAVE_A_TURN],
      },
    ],
  },
  {
    id: 'foxWedding',
    name: t('狐狸嫁女', 'The Fox’s Wedding'),
    text: t(
      '花轿堵了路。老狐狸请你证婚；新郎是个迷路的魂，一个劲朝你使眼色。',
      'A bridal chair blocks the path. The old fox asks you to officiate. The groom, a lost soul, is making faces at you.',
    ),
    options: [
      {
        label: t('抢走新郎', 'Carry off the groom'),
        text: t('娘家人不答应。', 'The bride’s family objects.'),
        effects: [...FOREST_STRAY, { type: 'fight', enemies: ['foxSpirit'] }],
      },
      {
        label: t('祝百年好合', 'Wish them joy'),
        text: t('谢礼很厚。新郎的眼神你记了很久。', 'The fee is handsome. The groom’s look stays with you.'),
        effects: [give('mist_wood'), gain('reputation', 10), gain('yezhang', 5)],
      },
    ],
  },
  {
    id: 'weepingTree',
    name: t('会疼的树', 'The Tree That Minds'),
    text: t(
      '上好的雾木，斧子还嵌在上面。树小声问你能不能帮个忙。',
      'Prime mistwood, with an axe still stuck in it. The tree quietly asks if you would mind.',
    ),
    options: [
      {
        label: t('拔出斧子', 'Pull the axe out'),
        text: t('它舒了口气，枝条给你指了条近路。', 'It sighs, and points a branch at a short cut.'),
        effects: [gain('stamina', -10), ...deed(8), { type: 'boost', pips: 2 }],
      },
      {
        label: t('把活干完', 'Finish the job'),
        text: t('确实是好木头。', 'It really is very good wood.'),
        effects: [give('mist_wood', 2), gain('yezhang', 8)],
      },
    ],
  },
];
