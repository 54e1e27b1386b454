import { say } from './cast';
import { tally, type Lesson } from './types';

/** Each is taught the first time that there is such a thing to point at. */
export const VENTURE_LESSONS = {
  ground: {
    phase: 'land',
    occasion: 'ground',
    place: { panel: 'road' },
    points: 'ground',
    showings: 2,
    after: [],
    until: [],
    line: say(
      'whiteWuchang',
      '这一趟有规矩，写在上头！哪一步要见血，牌上都标着，挪开就是。',
      'This run has a rule, written up there! The cards show which landing will hurt, so nudge past it.',
    ),
  },
  might: {
    phase: 'land',
    occasion: 'might',
    place: { panel: 'road' },
    points: 'count',
    showings: 2,
    after: [tally('relicsTaken', 1)],
    until: [],
    line: say(
      'judge',
      '在地底，账就是威力。大人一路攒得越多，打狱主就越重。',
      'Down here the count is your might, my lord. The more you build on the way, the harder you strike the warden.',
    ),
  },
  meter: {
    phase: 'fight',
    occasion: 'meter',
    place: { panel: 'road' },
    points: 'ploy',
    showings: 1,
    after: [],
    until: [],
    line: say(
      'blackWuchang',
      '看那排格子。打和守各要多少血，牌上有。',
      'Watch its meter. Each card says what it costs this round.',
    ),
  },
  haul: {
    phase: 'receipt',
    occasion: 'haul',
    place: { panel: 'road' },
    points: 'haul',
    showings: 1,
    after: [],
    until: [tally('wentDeeper', 1)],
    line: say(
      'oxHead',
      '上去，钱就落袋。再下一层挣得多，输了可全没。',
      'Come up and it’s yours, chief. Go on down for more, and you could lose the lot.',
    ),
  },
  bowl: {
    phase: 'contract',
    occasion: 'bowl',
    place: { panel: 'road' },
    points: 'bowl',
    showings: 1,
    after: [],
    until: [tally('bowls', 1)],
    line: say(
      'mengpo',
      '汤给你留着，再走那一趟时喝，路会软些。不喝也由你。',
      'I’ve kept you a bowl. Drink it when you try that run again, and it will go easier. Or don’t.',
    ),
  },
} satisfies Record<string, Lesson>;
