import { t } from '../../text';
import { ill, well, type Biography } from './clues';

export const SOLDIERS: readonly Biography[] = [
  {
    id: 'lastArrow',
    name: t('霍长戈', 'Huo Changge'),
    line: t('守城至最后一箭', 'Held the wall to the last arrow'),
    truth: 'good',
    plea: t('城丢了。是末将无能。', 'The city fell. The failure is mine.'),
    lies: false,
    clues: [
      ill('他抗了三道撤军的旨', 'He defied three orders to withdraw'),
      well('破城那天，城里没有百姓', 'When the city fell there was nobody in it'),
      well(
        '他多守的九天，刚好够最慢的人过河',
        'His nine extra days were just enough for the slowest to cross the river',
      ),
    ],
    reveal: t(
      '史书记他一败。三万人的家谱记的是另一回事。',
      'History gives him one defeat. Thirty thousand family trees tell it differently.',
    ),
  },
  {
    id: 'drummer',
    name: t('鼓手石头', 'Stone the Drummer'),
    line: t('只敲错过一次鼓', 'Only once beat the wrong signal'),
    truth: 'good',
    plea: t('该敲进军，我敲成了收兵。', 'It should have been the advance. I beat the retreat.'),
    lies: false,
    clues: [
      ill('他因贻误战机被斩', 'He was beheaded for losing the day'),
      well('鼓台高，只有他看得见谷里的伏兵', 'Only the drum tower had a view of the ambush'),
      well('五千人当晚都吃上了饭', 'Five thousand men had supper that night'),
    ],
    reveal: t(
      '他敲了二十年鼓，闭着眼也不会敲错。',
      'He had drummed for twenty years. He could not have got it wrong in his sleep.',
    ),
  },
  {
    id: 'headCounter',
    name: t('常胜将军', 'The Undefeated'),
    line: t('百战百胜，斩首三万', 'A hundred victories, thirty thousand heads'),
    truth: 'wicked',
    plea: t('本帅杀的，个个是贼。', 'Every man I killed was a rebel.'),
    lies: true,
    clues: [
      well('他的捷报贴满了京城', 'His dispatches were posted all over the capital'),
      ill('他的兵从不受伤', 'His troops were never wounded'),
      ill('报功的首级里，有的还戴着耳环', 'Some of the heads he sent in wore earrings'),
    ],
    reveal: t(
      '贼在山上，不好打。村子在山下。',
      'The rebels were up a mountain, which was awkward. The villages were at the bottom.',
    ),
  },
  {
    id: 'brotherSoldier',
    name: t('校尉秦二郎', 'Captain Qin'),
    line: t('从军十二年，从不下河洗澡', 'Twelve years a soldier; never bathed in the river'),
    truth: 'good',
    plea: t('在下秦家次子，如假包换。', 'I am the second son of the house of Qin.'),
    lies: true,
    clues: [
      ill('军籍上的生辰对不上', 'The birth date on the muster roll is wrong'),
      well('秦家二郎是个瘸子，在家活到了七十', 'The Qins’ second son was lame, and lived at home to seventy'),
      well('遗物里有一盒没开过的胭脂', 'Among the captain’s things was an unopened pot of rouge'),
    ],
    reveal: t(
      '她叫秦小妹。全营都知道，十二年没一个人说。',
      'Her name was Little Sister. The whole camp knew, and in twelve years nobody said.',
    ),
  },
  {
    id: 'gateOpener',
    name: t('降将陆开', 'Lu Who Surrendered'),
    line: t('亲手开了城门', 'Opened the gates himself'),
    truth: 'good',
    plea: t('骂名我背。不用替我说话。', 'I will carry the name. Don’t speak up for me.'),
    lies: false,
    clues: [
      ill('他的跪像在城门口被人啐了百年', 'People have spat on his statue for a century'),
      well('开门那天，城里已经断粮四十日', 'The city had been forty days without food'),
      well('他只提了一个条件：杀他一个', 'He made one condition: that they kill only him'),
    ],
    reveal: t(
      '啐他的人，都是那天活下来的人的子孙。',
      'Everyone who spits is descended from someone who lived.',
    ),
  },
  {
    id: 'quartermaster',
    name: t('粮台马有福', 'Quartermaster Ma'),
    line: t('从军三十年，没听过箭响', 'Thirty years in the army, and never heard an arrow'),
    truth: 'wicked',
    plea: t('三万件冬衣，我一件不少都发了。', 'I issued all thirty thousand winter coats.'),
    lies: true,
    clues: [
      well('他的账目年年评优', 'His accounts were commended every year'),
      ill('那年冬衣格外轻', 'The coats were unusually light that year'),
      ill('拆开来，里面絮的是芦花', 'They were padded with reed fluff'),
    ],
    reveal: t(
      '那一仗没打。天亮时，哨兵都还站着。',
      'There was no battle. At dawn the sentries were all still standing.',
    ),
  },
  {
    id: 'swordsman',
    name: t('剑客独孤胜', 'Dugu the Blade'),
    line: t('天下第一，没有朋友', 'Best in the world; no friends'),
    truth: 'wicked',
    plea: t('公平比试，生死无怨。', 'They were fair fights. No one can complain.'),
    lies: false,
    clues: [
      well('他从不偷袭，也不用毒', 'He never used ambush or poison'),
      ill('不肯比的，他就烧人家房子', 'If a man would not fight, he burned his house'),
      ill('第七十个对手是个拿擀面杖的', 'His seventieth opponent was holding a rolling pin'),
    ],
    reveal: t(
      '他只是听说那人也姓独孤，名气还不小。人家是卖饼的。',
      'He had heard that the man was unrivalled. It was for pancakes.',
    ),
  },
  {
    id: 'armyCook',
    name: t('火头军老耿', 'Geng the Cook'),
    line: t('背着一口锅走了八千里', 'Carried one pot three thousand miles'),
    truth: 'good',
    plea: t('将军的马是我炖的。香。', 'Yes, I stewed the general’s horse. It was lovely.'),
    lies: false,
    clues: [
      ill('他偷过十一个县的鸡', 'He stole chickens in eleven counties'),
      well('每个鸡窝里都留了欠条，后来都还了', 'He left a note in every coop, and honoured them all'),
      well('他那一营没饿死过人，除了伙夫', 'No one in his battalion starved, except the cook'),
    ],
    reveal: t('他总说自己在灶上吃过了。', 'He always said he had eaten in the kitchen.'),
  },
  {
    id: 'escortChief',
    name: t('镖头雷震', 'Lei the Bodyguard'),
    line: t('走镖二十年，只失过一趟', 'Lost one convoy in twenty years'),
    truth: 'wicked',
    plea: t('弟兄们都战死了，我是爬回来的。', 'My brothers died fighting. I crawled home.'),
    lies: true,
    clues: [
      well('他背上有一道长疤', 'He has a long scar on his back'),
      ill('弟兄们的刀都没出鞘', 'His brothers’ swords were still sheathed'),
      ill('第二年，他盖了五进的宅子', 'The next year he built a house with five courtyards'),
    ],
    reveal: t(
      '那晚的酒是他斟的。那道疤花了他二两银子。',
      'He poured the wine that night. The scar cost him two taels.',
    ),
  },
  {
    id: 'beaconKeeper',
    name: t('烽子赵大眼', 'Zhao of the Beacon'),
    line: t('点过一回不该点的烽火', 'Lit the beacon once too often'),
    truth: 'wicked',
    plea: t('我就是想看看，是不是真有人来。', 'I only wanted to see if anyone would come.'),
    lies: false,
    clues: [
      well('他独守荒台十年，没人换岗', 'He kept a lonely tower ten years without relief'),
      ill('他后来又点了四回', 'He did it four more times'),
      ill('第六回是真的，他自己先跑了', 'The sixth time it was real, and he ran without lighting it'),
    ],
    reveal: t('关内三个镇子，那晚都睡得很香。', 'Three towns behind the pass slept very soundly that night.'),
  },
];
