import type { TallyId } from '../vocabulary';
import { say } from './cast';
import { tally, type Line } from './types';

/** The tallies whose rise the cast remarks on, the most pressing first. */
export const OCCASIONS = [
  'hellDefeats',
  'failures',
  'bribes',
  'wrongVerdicts',
  'withheld',
  'trueVerdicts',
  'deliveries',
] as const satisfies readonly TallyId[];
export type Occasion = (typeof OCCASIONS)[number];

export interface Remarks {
  /** Each is said once, in order, as soon as its `when` holds. */
  once: readonly Line[];
  /** After those, these take turns, on every `every`th occasion. */
  again: readonly Line[];
  every: number;
}

/** `{count}` is how often it has happened, `{soul}` the soul just judged, and `{briber}` the first whose bribe was taken. */
export const REMARKS: Record<Occasion, Remarks> = {
  hellDefeats: {
    once: [
      say(
        'mengpo',
        '抬上来的？放这儿吧。这碗不忘事，只壮胆。喝了再下去，底下的东西就没那么凶。',
        'Carried up, were you? Put it down here. This bowl isn’t for forgetting. Drink it, and things down there won’t hit so hard.',
      ),
      say(
        'blackWuchang',
        '红的格子，别站。它满了，就守。',
        'Red tiles: don’t stand there. Meter full: guard.',
      ),
      say(
        'zhongkui',
        '空着手到狱主跟前，那是送菜！一路把倍数攒高了，一拳顶三拳。',
        'Walk up to a warden with nothing, and you are lunch! Build the count on the way, and one blow is worth three.',
        tally('chapters', 12),
      ),
      say(
        'judge',
        '大人落在底下的东西，下官已记作“捐赠”。',
        'What my lord left down there, I have entered under “Donations”.',
        tally('wentDeeper', 1),
      ),
      say(
        'dizang',
        '贫僧在底下这些年，也没赢过一回。再来就是了。',
        'In all my years down here I have not won once. One simply comes again.',
        tally('chapters', 13),
      ),
    ],
    again: [
      say(
        'mengpo',
        '第 {count} 回了。汤有的是，人只有一个。',
        'That’s {count}. I have plenty of soup, and only one of you.',
      ),
      say(
        'whiteWuchang',
        '这回比上回多撑了一会儿！我数着呢！',
        'You lasted longer that time! I was counting!',
      ),
      say('zhongkui', '好！那厮也挂了彩。再去！', 'Good! You marked the brute. Again!'),
    ],
    every: 1,
  },
  failures: {
    once: [
      say(
        'mengpo',
        '空着手回来的？坐。丢了的魂自己会摸到桥头，就是慢些。经验是你的，再去。',
        'Empty-handed? Sit down. They’ll find the bridge by themselves, only slower. You keep what you learnt. Off you go again.',
      ),
      say('blackWuchang', '第二回。它伸手抢魂，你就守。', 'That’s twice. When it reaches for a soul, guard.'),
      say(
        'judge',
        '收钱的时候手很稳，押魂的时候倒松了。{briber}若知道，怕要讨回那笔钱。',
        'Such a firm grip on a purse, and so loose on a soul. {briber} may want a refund.',
        tally('bribes', 1),
      ),
      say(
        'whiteWuchang',
        '别难过！我头一年丢了四百个，有一个到现在还在给我写信。',
        'Cheer up! I lost four hundred in my first year. One of them still writes.',
      ),
      say(
        'mengpo',
        '你头一回空手回来，也是这副脸色。后来不是送到了那么多吗。',
        'You had that same face the first time. And look how many you’ve brought me since.',
        tally('deliveries', 30),
      ),
    ],
    again: [
      say(
        'judge',
        '第 {count} 次。下官不是记仇，是记账。',
        'That makes {count}. I do not bear grudges, my lord. I keep records.',
      ),
      say('blackWuchang', '{count} 回。还站着。行。', '{count} times. Still standing. Good.'),
      say(
        'mengpo',
        '要不要来一口，把这 {count} 回都忘了？不要？有出息。',
        'A sip, to forget all {count} of them? No? That’s the spirit.',
      ),
    ],
    every: 1,
  },
  bribes: {
    once: [
      say(
        'judge',
        '下官什么也没看见。下官只是把没看见的记下来：{soul}，一笔。',
        'I saw nothing. I am merely noting down what I did not see: {soul}, one payment.',
      ),
      say(
        'whiteWuchang',
        '我帽子上写的“一见生财”，真不是这个意思。',
        'I know my hat says “Meet Me and Prosper”, but that isn’t what it means.',
      ),
      say(
        'mengpo',
        '{briber}喝汤之前跟我说，新阎王好说话。这话如今传开了。',
        '{briber} told me over the soup that the new king was reasonable. Word has got round.',
        tally('bribes', 4),
      ),
      say('blackWuchang', '你的影子，重了。', 'Your shadow’s got heavier.', tally('bribes', 10)),
      say(
        'judge',
        '下官当年也只是想瞒一页。后来发现，第二页容易得多。',
        'I only ever meant to hide one page, you know. The second is so much easier.',
        tally('chapters', 14),
      ),
    ],
    again: [
      say(
        'judge',
        '第 {count} 笔。那本不存在的账，快要换新册子了。',
        'Number {count}. The book that does not exist will soon need a second volume.',
      ),
      say(
        'mengpo',
        '从{briber}算起，{count} 个了。我的汤管别人忘，不管我忘。',
        '{count} of them, starting with {briber}. I serve the soup. I don’t drink it.',
      ),
    ],
    every: 5,
  },
  wrongVerdicts: {
    once: [
      say(
        'judge',
        '{soul}，判反了。人人都会说话，只是细处对不上。路上的证人，也不妨问问。',
        '{soul}: the wrong way round. It is the small things that don’t fit. A witness on the road can help.',
      ),
      say('mengpo', '{soul}没怨你，只是喝得很慢。', '{soul} didn’t blame you. Just drank very slowly.'),
      say(
        'blackWuchang',
        '别听他们说什么。看他们做过什么。',
        'Never mind what they say. Look at what they did.',
      ),
    ],
    again: [
      say(
        'judge',
        '错判第 {count} 件。牛头已经下井去捞{soul}了。',
        'Mistake number {count}. Ox-Head has gone down the well after {soul}.',
      ),
      say(
        'whiteWuchang',
        '{soul}那个我也看走眼了！不过我没有错过 {count} 回。',
        '{soul} had me fooled too! Though not {count} times.',
      ),
    ],
    every: 3,
  },
  withheld: {
    once: [
      say(
        'mengpo',
        '{soul}的汤我先温着。你打算扣到什么时候？',
        'I’ll keep a bowl warm for {soul}. How long were you thinking?',
      ),
      say(
        'judge',
        '“暂缓发落”。这四个字，下官写得很熟。',
        '“Held pending review.” I write that one very fluently.',
      ),
    ],
    again: [say('mengpo', '灶上温着 {count} 碗了。', 'That’s {count} bowls I have on the stove.')],
    every: 6,
  },
  trueVerdicts: {
    once: [
      say(
        'judge',
        '判得对。下官本已备好了更正的文书，只好拿去垫桌脚。',
        'Correct. I had the retraction all drafted. It can go under the table leg.',
      ),
      say(
        'whiteWuchang',
        '上回判错之后，你看卷宗慢多了。我都瞧见啦。',
        'You read much more slowly since the one you got wrong. I’ve noticed.',
        tally('wrongVerdicts', 1),
      ),
      say(
        'mengpo',
        '这一个你没收钱。{briber}那回要也这样就好了。',
        'No money this time. I wish you’d done the same by {briber}.',
        tally('bribes', 1),
      ),
      say(
        'blackWuchang',
        '路上的魂，不怕你了。恶的除外。',
        'They’ve stopped being afraid of you. The good ones.',
        tally('trueVerdicts', 12),
      ),
      say(
        'judge',
        '老大人判案也是这样，先叹一口气。',
        'The old king used to do that too: a sigh, and then the seal.',
        tally('trueVerdicts', 30),
      ),
    ],
    again: [
      say(
        'judge',
        '明断 {count} 件。下官的更正文书，已经垫平了殿里所有的桌子。',
        '{count} true verdicts. My unused retractions have levelled every table in the hall.',
      ),
    ],
    every: 25,
  },
  deliveries: {
    once: [
      say('blackWuchang', '上回丢了。这回到了。', 'Lost them before. Not this time.', tally('failures', 1)),
      say(
        'whiteWuchang',
        '你现在走血路连眼都不眨！虽说咱们本来就不用眨。',
        'You take the Blood Road without blinking now! Not that any of us need to.',
        tally('bloodLanes', 5),
      ),
      say(
        'mengpo',
        '好几个魂都说，路上有人帮过他们。我说那是阎王，没一个信的。',
        'Several of them say that someone helped them on the road. I tell them it was the King of Hell, and they laugh.',
        tally('goodDeeds', 8),
      ),
    ],
    again: [
      say('mengpo', '第 {count} 趟了。鞋底还在吗？', 'That’s {count} trips. Any sole left on those shoes?'),
    ],
    every: 50,
  },
};
