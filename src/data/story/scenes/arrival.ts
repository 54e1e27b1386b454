import { say } from '../cast';
import { tally, type Script } from '../types';

/** Chapters 1 to 4: the register is wrong, and the ruler is not in it. */
export const ARRIVAL: readonly Script[] = [
  {
    opening: [
      say(
        'whiteWuchang',
        '醒了醒了！恭喜，{name}，你死了。还有个坏消息：你是新任阎王。',
        'Awake at last! Congratulations, {name}, you’re dead. Now the bad news: you’re the new King of Hell.',
      ),
      say(
        'judge',
        '前任七十年前不辞而别，只留下一张委任状。殿塌了，桥没了，魂魄排到了阳间门口。',
        'Your predecessor vanished seventy years ago and left only your appointment. The hall has fallen, the bridge is gone, and the queue reaches the land of the living.',
      ),
      say(
        'mengpo',
        '想不起自己是谁？那是我的汤，只给你喝了半碗。先上路吧，走着走着就暖和了。',
        'Can’t think who you were? That’s my soup. I only gave you half a bowl. Go and walk some souls down the road; it’ll warm you up.',
      ),
    ],
    closing: [
      say(
        'judge',
        '有了屋顶，下官就可以报账了。生死簿上，死的人比该死的人多。',
        'Now that we have a roof, I can present the accounts. According to the register, more people have died than were meant to.',
      ),
      say('ruler', '多多少？', 'How many more?'),
      say(
        'judge',
        '九千九百九十九个。想必是笔误。还有件小事：簿子上找不到大人您。',
        'Nine thousand, nine hundred and ninety-nine. A clerical slip, no doubt. One other trifle: you are not in it at all.',
      ),
      say('blackWuchang', '不是小事。', 'Not a trifle.'),
    ],
  },
  {
    opening: [
      say(
        'whiteWuchang',
        '多出来的魂总得有个去处。多走几趟黄泉路，咱们一个一个数！',
        'The extra souls must be somewhere. Let’s walk the road a few times and count heads!',
      ),
      say('blackWuchang', '你数不过十。', 'You can’t count past ten.'),
      say('whiteWuchang', '那就走十趟。', 'Ten trips, then.'),
    ],
    closing: [
      say(
        'whiteWuchang',
        '数完了，一个不多。那九千多个根本没上过这条路。',
        'All counted, and not one too many. Those thousands never came down this road.',
      ),
      say('blackWuchang', '少的，是你弄丢的。', 'Any too few, you lost.', tally('failures', 1)),
      say(
        'mengpo',
        '去殿后头看看吧。地上裂了道缝，往外渗水，渗了七十年。',
        'Go and look behind the hall. There’s a crack in the ground that has been weeping for seventy years.',
      ),
      say('judge', '那只是返潮！', 'That is merely damp!'),
    ],
  },
  {
    opening: [
      say(
        'judge',
        '大人，地裂下面什么也没有，只有一员凶得很的鬼将，守着那个什么也没有。',
        'My lord, there is nothing down the rift. Only a very fierce captain, guarding the nothing.',
      ),
      say('blackWuchang', '他举刀，你就守。砍完，你再打。', 'When he raises the blade, guard. Then hit him.'),
      say(
        'mengpo',
        '打不过就回来，多走几趟路再去。死都死过了，还怕丢人？',
        'If he’s too much, come back and walk a few more roads. You’ve already died; what’s a little embarrassment?',
      ),
    ],
    closing: [
      say(
        'whiteWuchang',
        '他倒下之前朝你行了个礼！还说“您长这么大了”。你们认识？',
        'He saluted as he fell! And he said, “How you’ve grown.” Have you two met?',
      ),
      say(
        'ruler',
        '他守的是一扇门，门缝里漂出来这个：一片芦苇叶。',
        'He was guarding a door. This floated out from under it: a reed leaf.',
      ),
      say(
        'judge',
        '门后是十八层地狱，没有七级大殿的印开不了。真遗憾。我们谈点别的吧。',
        'That door leads to the eighteen hells, and only a great hall’s seal can open it. What a pity. Let us talk of something else.',
      ),
    ],
  },
  {
    opening: [
      say(
        'oxHead',
        '大人，一个人押魂，押到天荒地老也押不完。',
        'You’ll never clear the queue on your own, chief. Not by doomsday.',
      ),
      say(
        'horseFace',
        '他的意思是，我们有很多闲着的亲戚。',
        'He means that we have a lot of unemployed relatives.',
      ),
      say(
        'oxHead',
        '一人发一颗骰子、一盏灯，就能上路。',
        'Give each one a die and a lantern, and off they go.',
      ),
    ],
    closing: [
      say(
        'horseFace',
        '灯不用买，库房里有的是。每年中元从上游漂下来一百多盏，漂了七十年，今年停了。',
        'No need to buy lanterns; the storehouse is full. A gross or so floated down every Ghost Night for seventy years. This year they stopped.',
      ),
      say(
        'oxHead',
        '整一万盏。这盏散了架，我不会……咦，大人您怎么一下就扎好了？',
        'Ten thousand exactly. This one’s come apart, and I can’t... How did you do that, chief?',
      ),
      say('ruler', '不知道。手自己动的。', 'I don’t know. My hands did it.'),
    ],
  },
];
