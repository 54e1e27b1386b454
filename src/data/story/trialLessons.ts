import { say } from './cast';
import { tally, type Lesson } from './types';

export const TRIAL_LESSONS = {
  witness: {
    phase: 'land',
    place: { panel: 'road' },
    points: 'land',
    showings: 2,
    after: [tally('judgements', 1)],
    until: [tally('witnesses', 1)],
    line: say(
      'whiteWuchang',
      '路边有时站着证人，认得咱们押的魂！正好落在那一格，人家才开口。',
      'Look out for a witness by the road, who knew our passenger! Land right on that tile, and they’ll talk.',
    ),
  },
} satisfies Record<string, Lesson>;
