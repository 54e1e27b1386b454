import { say } from '../cast';
import { tally, type Script } from '../types';

/** Chapters 9 to 12: what the old king left behind. */
export const TRACES: readonly Script[] = [
  {
    opening: [
      say(
        'mengpo',
        '魂魄进了提炼所，放不下的心事会落成灰。灰里什么都有。',
        'In the refinery, whatever a soul can’t put down falls out as dust. You find all sorts in it.',
      ),
      say('ruler', '会有青芦县的事吗？', 'Would there be anything about Qinglu?'),
      say(
        'mengpo',
        '邻县的人，总有看见的。那种事，看一眼就放不下。',
        'Somebody in the next county must have seen. It wasn’t a thing you could put down.',
      ),
    ],
    closing: [
      say(
        'whiteWuchang',
        '灰里有一场雨！七月十五，晴得好好的，忽然就下起来了。',
        'There’s a rainstorm in this dust! Ghost Night, a clear sky, and then down it comes.',
      ),
      say(
        'whiteWuchang',
        '只下在青芦县，只下了两滴。每一滴都有一座山那么大。',
        'Only on Qinglu, and only two drops. Each the size of a mountain.',
      ),
      say('blackWuchang', '黑的。有墨香。', 'Black. Smelt of ink.'),
      say(
        'mengpo',
        '你扣下的那些魂，灰里也有你。往后手轻些。',
        'You turn up in the dust too, of the ones you withheld. Go gently.',
        tally('withheld', 5),
      ),
    ],
  },
  {
    opening: [
      say('smith', '要下地狱？就穿这个？', 'Going down to the hells? In that?'),
      say(
        'smith',
        '给我一座炉子。我七十年没开张了，上一单活做得我不想再做。',
        'Build me a forge. I haven’t worked in seventy years. The last job put me off.',
      ),
    ],
    closing: [
      say(
        'smith',
        '上一单是副镣铐，老阎王订的。我问犯人多大手腕，他把自己的手伸了过来。',
        'It was a pair of shackles, for Old Yama. I asked the prisoner’s size, and he held out his own wrists.',
      ),
      say('smith', '他没要钥匙。我还是打了一把。', 'He didn’t order a key. I made one anyway.'),
      say(
        'smith',
        '拿着。做锁不做钥匙，不算手艺人。',
        'Take it. A lock without a key is just bad workmanship.',
      ),
    ],
  },
  {
    opening: [
      say(
        'ruler',
        '过了桥的魂，后来都去哪儿投胎？',
        'Where do the souls go to be reborn, once they’re over the bridge?',
      ),
      say(
        'oxHead',
        '轮回台啊。就是……台没了。眼下是我们哥俩站在井边，一个一个往下扔。',
        'The wheel. Only there’s no wheel. The two of us stand by a well and throw them in by hand.',
      ),
      say(
        'horseFace',
        '准头一般。这些年投错胎的，多少跟我们有点关系。',
        'Our aim is fair. If you’ve met anyone who seemed born in the wrong place, that was us.',
      ),
    ],
    closing: [
      say(
        'horseFace',
        '看，只剩个底座。轮子每转一圈，就向天庭报一次数，差一个都瞒不住。',
        'There: just the plinth. Each time the wheel turned, it reported the count to Heaven. You couldn’t hide so much as one.',
      ),
      say('ruler', '天庭知道了会怎样？', 'And if Heaven had found out?'),
      say(
        'oxHead',
        '平账。多出来的魂，一笔勾销，就当没生过。',
        'They’d balance the books. Strike out the extra souls, as if they’d never been born.',
      ),
      say('ruler', '所以他拆轮子，不是为了藏自己。', 'Then it wasn’t himself he broke the wheel to hide.'),
    ],
  },
  {
    opening: [
      say(
        'horseFace',
        '石桥也到头了。我有个主意：把灯串起来，一队一队地过。',
        'Even stone has its limits. Here’s a thought: string the lanterns together and cross in convoys.',
      ),
      say('oxHead', '那是我的主意。', 'That was my thought.'),
      say('horseFace', '你的主意是把鬼差串起来。', 'Your thought was to string the couriers together.'),
    ],
    closing: [
      say(
        'courier',
        '大人，灯挨着灯，照出字来了！每盏里头都写着一个名字。',
        'With the lanterns side by side, you can see writing! There’s a name inside every one.',
      ),
      say(
        'courier',
        '“青芦县东街，卖糖的刘伯。”“西街，会翻跟头的阿毛。”“桥边那个总骂我的婶子。”',
        '“Qinglu, East Street, Uncle Liu who sells sweets.” “West Street, Mao who can do somersaults.” “The lady by the bridge who tells me off.”',
      ),
      say(
        'mengpo',
        '早些年的是孩子的字，后来的手就抖了。一万个人，有人一个一个打听了一辈子。',
        'The early ones are in a child’s hand, and the last ones shake. Somebody spent a whole life finding out ten thousand names.',
      ),
    ],
  },
];
