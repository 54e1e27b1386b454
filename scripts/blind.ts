// Prints the trials for someone to read without the answers, and marks what comes back.
import { readFileSync } from 'node:fs';
import { key, repliesIn, score, sheet } from './trials/sheets';

const USAGE = `Usage: npm run -s blind -- WHAT zh|en [FILE]
  sheet      every case with all four answers; given FILE ("12 A C" on each line), with only those
  questions  every case with no question answered, to choose from
  key        the right verdicts
  score      marks FILE ("12 good" or "12 wicked" on each line)`;

const [what, language, file] = process.argv.slice(2) as (string | undefined)[];

function output(): string | undefined {
  if (language !== 'zh' && language !== 'en') return undefined;
  const replies = file === undefined ? undefined : repliesIn(readFileSync(file, 'utf8'));
  if (what === 'sheet') return sheet(language, replies);
  if (what === 'questions') return sheet(language, new Map());
  if (what === 'key') return key(language);
  return what === 'score' && replies ? score(language, replies) : undefined;
}

const text = output();
if (text === undefined) {
  console.error(USAGE);
  process.exitCode = 1;
} else console.log(text);
