import { BENCH, OFFERS, SLEEVE_NEEDS } from '../pieces/numbers';
import { say } from './cast';
import { tally, type Lesson } from './types';

/** Whoever has placed this many needs no telling. */
const PRACTISED = 4;

/** What comes after the tutorial. A game of any age may meet these, so each is dropped after a few showings. */
export const PIECE_LESSONS = {
  count: {
    phase: 'land',
    place: { panel: 'road' },
    points: 'count',
    showings: 3,
    after: [tally('relicsTaken', 1)],
    until: [],
    line: say(
      'judge',
      '酬金是底钱乘倍数。法宝一发动，账就往上涨；请大人挑能让它发动的格子落脚。',
      'Your fee is base × multiplier, my lord, and pieces raise them. Do land where yours will act.',
    ),
  },
  sleeve: {
    phase: 'land',
    place: { panel: 'road' },
    points: 'sleeve',
    showings: 4,
    after: SLEEVE_NEEDS,
    until: [tally('sleeved', 1)],
    line: say(
      'whiteWuchang',
      '这一掷不称心？藏进袖子，再掷一颗！往后用得着，再换出来。',
      'Don’t like this roll? Slip it up your sleeve and roll another! Swap it back in when it suits.',
    ),
  },
  spill: {
    phase: 'fight',
    place: { panel: 'road' },
    points: 'count',
    showings: 2,
    after: [tally('relicsTaken', 1)],
    until: [],
    line: say(
      'blackWuchang',
      '没防住，攒的倍数就洒。陷阱也是。攒得多，就守。',
      'An unguarded blow spills the multiplier you’ve gained. So do traps. Carrying a lot? Guard.',
    ),
  },
  litLanes: {
    phase: 'fork',
    occasion: 'lanes',
    place: { panel: 'road' },
    showings: 1,
    after: [tally('relicsTaken', 1)],
    until: [],
    line: say(
      'whiteWuchang',
      '每条道点着一色灯！走跟您法宝同色的那条，它们加得更多。',
      'Each lane is lit in a colour! Take the one that matches your pieces, and they add more.',
    ),
  },
  offer: {
    phase: 'contract',
    place: { panel: 'pieces' },
    showings: 3,
    after: [tally('deliveries', OFFERS.firstDelivery)],
    until: [tally('relicsTaken', 1)],
    line: say(
      'blackWuchang',
      '挣来的三选一，都在“法宝”里等着。不过期。不拿，也不顶用。',
      'Offers you earn wait under Pieces. They keep. They do nothing till you take one.',
    ),
  },
  die: {
    phase: 'contract',
    place: { panel: 'pieces', tab: 'die' },
    showings: 2,
    after: [tally('carvingsTaken', 1)],
    until: [tally('carvingsMoved', 1), tally('carvingsTaken', PRACTISED)],
    line: say(
      'smith',
      '同一道刻纹，刻在一点和六点上是两回事。挪一面试试，不收钱。',
      'A carving on the one is not the same on the six. Try it on another face. No charge.',
    ),
  },
  works: {
    phase: 'contract',
    place: { panel: 'pieces', tab: 'road' },
    showings: 2,
    after: [tally('worksTaken', 1)],
    until: [tally('worksMoved', 1), tally('worksTaken', PRACTISED)],
    line: say(
      'oxHead',
      '大人，路亭俺们抬得动，不要钱。挪到弟兄们常落脚的地方试试。',
      'We’ll carry a work anywhere for nothing, chief. Try it where the lads land most.',
    ),
  },
  passengers: {
    phase: 'contract',
    place: { panel: 'road' },
    showings: 3,
    after: BENCH.needs,
    until: [tally('passengersPicked', 1)],
    line: say(
      'mengpo',
      '候着的魂多了，带谁走由你点。有的互相壮胆，有的生前就认得。',
      'More souls wait than you can take, so pick who goes. Some steady each other. Some have met before.',
    ),
  },
} satisfies Record<string, Lesson>;
