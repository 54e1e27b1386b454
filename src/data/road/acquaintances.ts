import { t, type Text } from '../text';

/** Two lives that knew each other. Delivered together, they pay more and tell the rest of their story. */
export interface Acquaintance {
  lives: readonly [string, string];
  /** What they were to each other, in a few words. */
  tie: Text;
  story: Text;
}

export const ACQUAINTANCES: readonly Acquaintance[] = [
  {
    lives: ['midwife', 'embroiderer'],
    tie: t('隔着一道院墙说话', 'Talked over a yard wall'),
    story: t(
      '孙氏每回夜里上山，都先在阿绫的墙外咳一声，墙头便递出一件小棉袄。十九回，两人没照过面。今天阿绫听见身后有人咳嗽，手就往包袱里伸。',
      'On the nights Sun went up the hill, she coughed outside Ling’s wall, and a small coat came over it. Nineteen coats, and they never saw each other’s faces. Today someone coughed in the queue, and Ling reached for her bundle.',
    ),
  },
  {
    lives: ['noodleSeller', 'nightWatch'],
    tie: t('一条街上熬夜的两个人', 'The last two awake on their street'),
    story: t(
      '第十八户是陈阿满的家，那晚他出门给人送面去了。此后每到三更，他都多下一碗，搁到凉。阿七说，下回少放点盐。',
      'The eighteenth house was Chen’s; he was out taking somebody noodles. Every midnight afterwards he set a bowl on the step and let it go cold. Seventh says it could have done with less salt.',
    ),
  },
  {
    lives: ['drummer', 'armyCook'],
    tie: t('吃过同一口锅', 'Ate from the same pot'),
    story: t(
      '那天老耿只备了一半的米，以为用不着更多，结果人全回来了。他借遍各营的粮，最后一碗端到辕门，晚了一步。这碗饭他背到了这里，石头说还是热的。',
      'Geng had washed half the usual rice that day, and then everyone came back. By the time he had found enough and taken the last bowl to the drummer, he was a few minutes late. He has brought it with him, and Stone says it is still warm.',
    ),
  },
  {
    lives: ['letterWriter', 'lastArrow'],
    tie: t('都认得赵家的儿子', 'Both knew Granny Zhao’s boy'),
    story: t(
      '赵家的儿子死在守城的第九天，将军一直不敢问他娘后来怎样。老吴说，那孩子后来升了什长，胖了，常夸将军待他好。将军听完十一年的信，请他再念一遍。',
      'Young Zhao fell on the ninth day, and Huo has never dared ask after the mother. Wu tells him that the boy made corporal, put on weight, and always spoke well of his general. Huo hears all eleven years of it, and asks for the first letter again.',
    ),
  },
  {
    lives: ['riceMerchant', 'glutton'],
    tie: t('同县，同一个荒年', 'One county, one bad year'),
    story: t(
      '苏胖上门借过一斗米，钱万斗没借，倒买了他一本食谱，好知道穷人还能撑多久。全县靠野菜撑到了秋收，那一文钱始终没涨上去。他管这叫断人财路；苏胖问他，榆皮那一页试过没有。',
      'Qian refused Su a peck of rice but bought his cookbook, to see how long the poor could hold out. They held out until harvest, and the price never rose that last copper. Qian calls it unfair competition; Su asks whether he tried the elm.',
    ),
  },
  {
    lives: ['headsman', 'cruelJudge'],
    tie: t('在同一个衙门当差', 'Worked at the same yamen'),
    story: t(
      '第一百个，是第九个招认偷牛的。郑一刀看见那头牛从法场边上走过，就扔了刀；包三说，牛没有画押。一路上，郑一刀把前八个的名字念给他听。',
      'The hundredth was the ninth man to confess to the ox. Zheng saw it stroll past the scaffold and put down his sword; Bao ruled that the ox had signed nothing. All the way here, Zheng has been telling him the names of the other eight.',
    ),
  },
  {
    lives: ['matchmaker', 'pirateQueen'],
    tie: t('一个给另一个说过媒', 'One found the other a match'),
    story: t(
      '石香姑十六岁那年，王婆给她说了一户南边的好人家。那是她烧的第一条船。王婆没认出她来，还说姑娘这模样，下辈子的亲事包在她身上。',
      'When Shi was sixteen, Wang found her a good family down south. That was the first ship she burned. Wang has not recognised her, and says that with those looks she could place her very nicely next time.',
    ),
  },
  {
    lives: ['bridgeMason', 'dikeKeeper'],
    tie: t('守着同一条河', 'Worked the same river'),
    story: t(
      '那道裂缝是鲁大指给老庞看的，老庞说这就上报。鲁大看了看他的脸色，回去连夜加固了桥墩。六个村子里活下来的人，都是从那座桥上跑过去的；老庞一路想问有多少，没敢。',
      'It was Lu who showed Pang the crack, and Pang promised to report it. Lu took one look at his face and went back to shore up the piers. Whoever got out of the six villages got out by that bridge; Pang has been working up to asking how many.',
    ),
  },
  {
    lives: ['bunThief', 'miserSchool'],
    tie: t('在街上打过一回照面', 'Met once in the street'),
    story: t(
      '狗叼走的那半个，是二丫正往破庙里送的。武七打赢了，掸掸灰还给她，说算借的，三分利。今天她掏出兜里那半个来还账，他说记错人了。',
      'The half a bun that the dog took was on its way to her mother. Wu won it back, dusted it off, and told her it was a loan at three per cent. Today she held out the other half to settle up, and he said she had the wrong man.',
    ),
  },
  {
    lives: ['littleEmperor', 'taster'],
    tie: t('同吃过一百天的饭', 'Shared a hundred days of dinners'),
    story: t(
      '小顺子每尝一口都发抖，小皇帝以为是菜不好吃，就把自己的糖人先给他咬。满宫里只有这一口，不是规矩叫他吃的。如今他老得叫人认不出了，还是蹲下来，先问万岁饿不饿。',
      'Shun shook at every mouthful, so the emperor concluded that the food was nasty and gave him first bite of his toffee. It was the only thing he ever tasted for pleasure. He has grown too old to be recognised, but he crouches down and asks if anybody is hungry.',
    ),
  },
  {
    lives: ['deserter', 'headCounter'],
    tie: t('一个在另一个帐下当兵', 'One served under the other'),
    story: t(
      '丁小乙跑掉的第二天，捷报照样发了：斩首四百。这四百人后来种地、嫁娶，因为册上已经死了，再没交过一文税。将军不记得这个兵；小乙的腿还在抖，却没有让路。',
      'The day after Ding ran, the dispatch went out as drafted: four hundred heads. All four hundred went on farming and, being dead, were never taxed again. The general cannot place him; Ding’s knees are going, but he does not step aside.',
    ),
  },
  {
    lives: ['tofuWidow', 'blindGuide'],
    tie: t('天天在桥头碰面', 'Met each evening at the bridge'),
    story: t(
      '豆子每晚领爷爷过桥，都说前头有户人家，专为咱们点着灯。他一直以为这句也是自己编的。柳三娘说，这句不是。',
      'Each night at the bridge, Bean told his grandfather that a lady had lit a lamp specially for them. He has always counted it among his lies. Liu tells him that he can take that one off the list.',
    ),
  },
];
