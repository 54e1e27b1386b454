// How long the readers take to refuse an oversized save or recording, in 256 MB of heap.
import { answersToOversized } from '../tests/support/smallHeap';
import { report } from './report';

const answers = await answersToOversized('--all');
report([
  ...answers.map(({ what, ms }) => ({ what, value: ms / 1000, unit: 's', atMost: 10 })),
  { what: 'wrong answers', value: answers.filter((each) => !each.isExpected).length, unit: '', atMost: 0 },
]);
