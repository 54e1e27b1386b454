import type { z } from 'zod';
import { MAX_AMOUNT } from '../data/ruler/growth';
import { fill, t, type Text } from '../data/text';
import { SaveError } from './error';

type Issue = z.core.$ZodIssue;
type Holder = Record<PropertyKey, unknown> | undefined;

/** Only what can mean one thing: "10,000" and "10.000" are each ten to half of the world. */
const QUOTED = /^\s*(true|false|null|-?(0|[1-9]\d*)(?!\.000\s*$)(\.\d+)?(e[+-]?\d+)?)\s*$/;
/** A union's members are checked only once its tag is right, so quotes can come to light in layers. */
const MOST_PASSES = 4;
const LONGEST_QUOTE = 30;

const PROBLEMS = {
  missing: t('缺少这一项', 'it is missing'),
  notNumber: t('应是只用数字写的数，却是 {value}', 'it must be a number in plain digits, not {value}'),
  notWhole: t('应是整数，却是 {value}', 'it must be a whole number, not {value}'),
  tooBig: t('最多是 {limit}，却是 {value}', 'it can be {limit} at most, not {value}'),
  tooSmall: t('至少是 {limit}，却是 {value}', 'it must be {limit} at least, not {value}'),
  unknown: t('游戏里没有 {value}', 'the game has no {value}'),
};

function valueAt(data: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((holder, key) => (holder as Holder)?.[key], data);
}

export function unknownValue(found: string): Text {
  return fill(PROBLEMS.unknown, { value: JSON.stringify(found).slice(0, LONGEST_QUOTE) });
}

function problemOf(issue: Issue, found: unknown): Text | string {
  const value = String(typeof found === 'number' ? found : JSON.stringify(found)).slice(0, LONGEST_QUOTE);
  if (found === undefined) return PROBLEMS.missing;
  if (issue.code === 'invalid_value') return fill(PROBLEMS.unknown, { value });
  if (issue.code === 'invalid_type' && issue.expected === 'number')
    return fill(PROBLEMS.notNumber, { value });
  if (issue.code === 'invalid_type' && issue.expected === 'int') return fill(PROBLEMS.notWhole, { value });
  if (typeof found !== 'number') return issue.message;
  if (issue.code === 'too_big') return fill(PROBLEMS.tooBig, { value, limit: String(issue.maximum) });
  if (issue.code === 'too_small') return fill(PROBLEMS.tooSmall, { value, limit: String(issue.minimum) });
  return issue.message;
}

/** What to put in the place of a refused value, or undefined to let the refusal stand. */
type Repair = (found: unknown, issue: Issue) => unknown;

/** Only refused values come here, so a name of digits keeps its quotes. */
const unquote: Repair = (found) =>
  typeof found === 'string' && QUOTED.test(found) ? JSON.parse(found.trim()) : undefined;

/** Only a count that has crept over. One far beyond is a fault. */
const stopAtCeiling: Repair = (found, issue) =>
  issue.code === 'too_big' && issue.maximum === MAX_AMOUNT && Number(found) < 2 * MAX_AMOUNT
    ? MAX_AMOUNT
    : undefined;

function repaired(data: unknown, issues: readonly Issue[], repair: Repair): { data: unknown } | undefined {
  const copy = { data: structuredClone(data) };
  let isChanged = false;
  for (const issue of issues) {
    const path = ['data', ...issue.path];
    const value = repair(valueAt(copy, path), issue);
    if (value === undefined) continue;
    (valueAt(copy, path.slice(0, -1)) as Holder)![path.at(-1)!] = value;
    isChanged = true;
  }
  return isChanged ? copy : undefined;
}

function parse<Data>(schema: z.ZodType<Data>, data: unknown, within: string[], repair: Repair): Data {
  for (let pass = 1; ; pass++) {
    const parsed = schema.safeParse(data);
    if (parsed.success) return parsed.data;
    const { issues } = parsed.error;
    const mended = pass < MOST_PASSES ? repaired(data, issues, repair) : undefined;
    if (mended) {
      data = mended.data;
      continue;
    }
    const [issue] = issues;
    const field = [...within, ...issue.path].join('.');
    throw new SaveError('badField', { field, problem: problemOf(issue, valueAt(data, issue.path)) });
  }
}

/** Parses, or throws a `SaveError` that names the first field at fault. It forgives numbers in quotes. */
export function checked<Data>(schema: z.ZodType<Data>, data: unknown, ...within: string[]): Data {
  return parse(schema, data, within, unquote);
}

/** The same before a write, where a count that has run past the largest amount stops there, so that the game still saves. */
export function checkedToWrite<Data>(schema: z.ZodType<Data>, data: unknown, ...within: string[]): Data {
  return parse(schema, data, within, stopAtCeiling);
}
