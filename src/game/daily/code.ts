import { CODE_PROBLEMS } from '../../data/road/daily';
import { fill, type Text } from '../../data/text';
import { RULES_VERSION } from '../../data/version';
import { BASE, CHECK_LENGTH, checkOf, DIGITS, LONGEST_TEXT, spell, tidy } from '../codes';
import type { Command } from '../commands';
import { dailyRoad, type DailyRoad } from './road';

/** Rules version, date, score, decisions and check. The last field has a fixed length, so text may follow it. */
const CODE = new RegExp(
  `UW(\\d{1,4})-(\\d{4})(\\d\\d)(\\d\\d)-(\\d{1,9})-([0-9A-Z]{1,400})-([0-9A-Z]{${CHECK_LENGTH}})`,
);

/** The decisions are the digits of one number, each in the base of how many choices there were. */
export function dailyCode(road: DailyRoad): string {
  const decisions = road.picks.reduceRight(
    (value, { index, among }) => value * BigInt(among) + BigInt(index),
    0n,
  );
  const body = `UW${RULES_VERSION}-${road.date.replaceAll('-', '')}-${road.score()}-${spell(decisions)}`;
  return `${body}-${checkOf(body)}`;
}

/** What a code says of itself. It has `commands` when it was played through to that score, and else a `problem`. */
export interface DailyClaim {
  date: string;
  score: number;
  commands?: Command[];
  problem?: Text;
}

function playThrough(date: string, score: number, decisions: string): DailyClaim {
  const road = dailyRoad(date);
  const commands: Command[] = [];
  let left = [...decisions].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
  while (!road.finished()) {
    const choices = road.actions();
    commands.push(choices[Number(left % BigInt(choices.length))]);
    left /= BigInt(choices.length);
    road.dispatch(commands.at(-1)!);
  }
  return left === 0n && road.score() === score
    ? { date, score, commands }
    : { date, score, problem: CODE_PROBLEMS.untrue };
}

export function readDailyCode(text: string): DailyClaim | { problem: Text } {
  if (text.length > LONGEST_TEXT) return { problem: fill(CODE_PROBLEMS.tooLong, { limit: LONGEST_TEXT }) };
  const found = CODE.exec(tidy(text));
  if (!found) return { problem: /UW\d/.test(tidy(text)) ? CODE_PROBLEMS.mistyped : CODE_PROBLEMS.missing };

  const [code, rules, year, month, day, points, decisions, check] = found;
  if (check !== checkOf(code.slice(0, -CHECK_LENGTH - 1)) || decisions.includes('U'))
    return { problem: CODE_PROBLEMS.mistyped };
  const [date, score] = [`${year}-${month}-${day}`, Number(points)];
  if (Number(rules) === RULES_VERSION) return playThrough(date, score, decisions);
  return {
    date,
    score,
    problem: fill(CODE_PROBLEMS.otherRules, { theirs: Number(rules), ours: RULES_VERSION }),
  };
}
