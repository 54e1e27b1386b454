import { t, type Text } from '../text';

/** Two lives that knew each other. Delivered together, they pay more and tell a story, which holds under either truth of each. */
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
      '孙氏每回夜里上山，都先在阿绫的墙外咳一声，墙头便递出一块布。十九回，阿绫没问过是包什么的。今天她听见身后有人咳嗽，手就往包袱里伸。',
      'On the nights Sun went up the hill, she coughed outside Ling’s wall, and a piece of cloth came over it. Nineteen times, and Ling never asked what it was to wrap. Today someone coughed in the queue, and she reached for her bundle.',
    ),
  },
  {
    lives: ['noodleSeller', 'nightWatch'],
    tie: t('一条街上熬夜的两个人', 'The last two awake on their street'),
    story: t(
      '第十八户是陈阿满的家，那晚他还在摊上。此后每到三更，他都多下一碗，搁到凉，再照例记上一笔。阿七说，下回少放点盐。',
      'The eighteenth house was Chen’s; he was still at the stall. Every midnight afterwards he set a bowl on the step, let it go cold, and put it in the book. Seventh says it could have done with less salt.',
    ),
  },
  {
    lives: ['drummer', 'armyCook'],
    tie: t('吃过同一口锅', 'Ate from the same pot'),
    story: t(
      '那天老耿只备了一半的米，以为用不着更多，结果人全回来了。最后一碗端到辕门，晚了一步。这碗饭他背到了这里。石头说，好像少了一口；老耿说，那是尝咸淡。',
      'Geng had washed half the usual rice that day, and then everyone came back. He was a few minutes late with the drummer’s bowl, and has brought it with him. Stone thinks that there is a spoonful missing. Geng says he was checking the salt.',
    ),
  },
  {
    lives: ['letterWriter', 'lastArrow'],
    tie: t('都认得赵家的儿子', 'Both knew Granny Zhao’s boy'),
    story: t(
      '赵家的儿子死在守城的第九天，将军从没问过他娘后来怎样。老吴说，那孩子后来升了什长，胖了，常夸将军待他好。将军听完十一年的信，请他再念一遍。',
      'Young Zhao fell on the ninth day, and Huo has never asked after the mother. Wu tells him that the boy made corporal, put on weight, and always spoke well of his general. Huo hears all eleven years of it, and asks for the first letter again.',
    ),
  },
  {
    lives: ['riceMerchant', 'glutton'],
    tie: t('同县，同一个荒年', 'One county, one bad year'),
    story: t(
      '荒年里钱万斗买过一本苏胖的食谱，夜夜对着它打算盘，算全县还能撑几天。他算得一天不差。苏胖不问他算这个做什么，只问榆皮那一页试过没有。',
      'In the famine Qian bought Su’s cookbook, and sat up over it with an abacus, working out how long the county could last. He was right to the day. Su does not ask why he wanted to know, only whether he tried the elm.',
    ),
  },
  {
    lives: ['headsman', 'cruelJudge'],
    tie: t('在同一个衙门当差', 'Worked at the same yamen'),
    story: t(
      '包三在任那几年，一个在堂上扔签，一个在堂下接着，没说过一句话。今天郑一刀问，大人扔签的时候，手抖不抖。包三说，抖，你呢。郑一刀说，我不能抖。',
      'For years one threw down the tally and the other picked it up, and they never spoke. Today Zheng asked whether His Honour’s hand used to shake. Bao said that it did, and what about his? Zheng said that it wasn’t allowed to.',
    ),
  },
  {
    lives: ['matchmaker', 'pirateQueen'],
    tie: t('一个给另一个说过媒', 'One found the other a match'),
    story: t(
      '石香姑十六岁那年，王婆送她上了去南边的船。她没到南边：她看上了那条船。王婆没认出她来，还说姑娘这模样，下辈子的亲事包在她身上。',
      'When Shi was sixteen, Wang put her on the boat south. She never arrived, having taken a fancy to the boat. Wang has not recognised her, and says that with those looks she could place her very nicely next time.',
    ),
  },
  {
    lives: ['bridgeMason', 'dikeKeeper'],
    tie: t('守着同一条河', 'Worked the same river'),
    story: t(
      '那道裂缝是鲁大指给老庞看的，老庞说这就上报。六个村子里活下来的人，都是从鲁大那座桥上跑过去的，连脚手架上都挂满了。老庞一路想问有多少，没敢。',
      'It was Lu who showed Pang the crack, and Pang promised to report it. Whoever got out of the six villages got out over Lu’s bridge, scaffolding and all. Pang has been working up to asking how many.',
    ),
  },
  {
    lives: ['bunThief', 'miserSchool'],
    tie: t('在街上打过一回照面', 'Met once in the street'),
    story: t(
      '狗叼走的那半个，是二丫正往破庙里送的。武七打赢了，掸掸灰还给她，说算借的，三分利。今天她掏出兜里那半个来还账，他看了半天，说找不开。',
      'The half a bun that the dog took was on its way to her mother. Wu won it back, dusted it off, and told her it was a loan at three per cent. Today she held out the other half to settle up, and he looked at it for a long time, and said that he had no change.',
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
      '豆子每晚领爷爷过桥，都说前头有位婆婆，天天在窗后等着看咱们。他一直以为这句也是自己编的。柳三娘说，这句不是；她只是纳闷，这孩子过桥怎么从不看灯。他是陪爷爷闭着眼走的。',
      'Each night at the bridge, Bean told his grandfather that a lady was watching out for them. He has always counted it among his lies. Liu says he can take that one off the list, and asks why he never once looked at her lamp. He crossed with his eyes shut, to keep Grandpa company.',
    ),
  },
];
