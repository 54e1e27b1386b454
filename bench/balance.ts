// Plays many games on every core, holds them to the targets, and rewrites docs/balance.md.
// Usage: npm run balance [-- SEEDS]   (the planner's; the other bots play fewer)
import { wholeNumber } from '../src/cli/arguments';
import { writePage } from './balance/page';
import { runStudy } from './balance/study';
import { figuresOf } from './balance/targets';
import { report } from './report';

const planner = wholeNumber(1, 1000)(process.argv[2] ?? '10');
const study = await runStudy({ planner, others: Math.ceil(planner / 4), sides: Math.ceil(planner / 10) });
const figures = figuresOf(study);
report(figures);
await writePage(study, figures);
