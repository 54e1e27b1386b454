// Plays many games on every core, holds them to the targets, and rewrites docs/balance.md.
// Usage: npm run balance [-- SEEDS]   (the planner's and each colour's; the other bots play fewer)
import { wholeNumber } from '../src/cli/arguments';
import { writePage } from './balance/page';
import { runStudy } from './balance/study';
import { figuresOf } from './balance/targets';
import { report } from './report';

const planner = wholeNumber(1, 1000)(process.argv[2] ?? '20');
const study = await runStudy({
  planner,
  compared: Math.ceil(planner / 2),
  others: Math.ceil(planner / 10),
  sides: Math.ceil(planner / 20),
  descents: 5 * planner,
});
const figures = figuresOf(study);
report(figures);
await writePage(study, figures);
