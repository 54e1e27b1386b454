import type { z } from 'zod';
import { MAX_AMOUNT } from '../data/ruler/growth';
import { fill, t, type Text } from '../data/text';
import { SaveError } from './error';

type Issue = z.core.$ZodIssue;
type Holder = Record<PropertyKey, unknown> | undefined;

/** Only what can mean one thing: "10,000" and "10.000" are each ten to half of the world. */
const QUOTED = /^\s*(true|false|null|-?(0|[1-9]\d*)(?!\.000\s*$)(\.\d+)?(e[+-]?\d+)?)\s*$/;
/** Free text, which may be all digits. So may the id of whatever has a name. */
const TEXTS = ['name', 'data', 'zh', 'en'];
const LONGEST_QUOTE = 30;

const PROBLEMS = {
  missing: t('缺少这一项', 'it is missing'),
  tooBig: t('最多是 {limit}，却是 {value}', 'it can be {limit} at most, not {value}'),
  tooSmall: t('至少是 {limit}，却是 {value}', 'it must be {limit} at least, not {value}'),
  unknown: t('游戏里没有 {value}', 'the game has no {value}'),
  notDate: t('应是 2030-12-31 这样的日期，却是 {value}', 'it must be a date such as 2030-12-31, not {value}'),
};

/** By the type that zod expected. */
const WRONG_TYPES: Partial<Record<string, Text>> = {
  number: t('应是只用数字写的数，却是 {value}', 'it must be a number in plain digits, not {value}'),
  int: t('应是整数，却是 {value}', 'it must be a whole number, not {value}'),
  string: t('应是加引号的文字，却是 {value}', 'it must be text in quotes, not {value}'),
  boolean: t('应是 true 或 false，却是 {value}', 'it must be true or false, not {value}'),
  array: t('应是方括号里的列表，却是 {value}', 'it must be a list in square brackets, not {value}'),
  object: t('应是花括号里的各项，却是 {value}', 'it must be fields in braces, not {value}'),
};

export function valueAt(data: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((holder, key) => (holder as Holder)?.[key], data);
}

export function unknownValue(found: string): Text {
  return fill(PROBLEMS.unknown, { value: JSON.stringify(found).slice(0, LONGEST_QUOTE) });
}

export function problemOf(issue: Issue, found: unknown): Text | string {
  const value = String(typeof found === 'number' ? found : JSON.stringify(found)).slice(0, LONGEST_QUOTE);
  if (found === undefined) return PROBLEMS.missing;
  if (issue.code === 'invalid_value') return fill(PROBLEMS.unknown, { value });
  const wrongType = issue.code === 'invalid_type' && WRONG_TYPES[issue.expected];
  if (wrongType) return fill(wrongType, { value });
  if (issue.code === 'invalid_format' && issue.format === 'date') return fill(PROBLEMS.notDate, { value });
  if (typeof found !== 'number') return issue.message;
  if (issue.code === 'too_big') return fill(PROBLEMS.tooBig, { value, limit: String(issue.maximum) });
  if (issue.code === 'too_small') return fill(PROBLEMS.tooSmall, { value, limit: String(issue.minimum) });
  return issue.message;
}

/** What to put in the place of each value of data that the schema has refused. */
type Mend = (this: object, key: string, value: unknown) => unknown;

const unquote: Mend = function (key, value) {
  const isText = TEXTS.includes(key) || (key === 'id' && 'name' in this);
  return !isText && typeof value === 'string' && QUOTED.test(value) ? JSON.parse(value.trim()) : value;
};

/** Only a count that has crept over. One far beyond is a fault. */
const stopAtCeiling: Mend = (_key, value) =>
  typeof value === 'number' && value > MAX_AMOUNT && value < 2 * MAX_AMOUNT ? MAX_AMOUNT : value;

function mended(data: unknown, mend: Mend): unknown {
  // JSON would make null of NaN, and some fields may be null.
  const text = JSON.stringify({ whole: data }, (_key, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
  );
  return JSON.parse(text, mend).whole;
}

function parse<Data>(schema: z.ZodType<Data>, given: unknown, within: string[], mend: Mend): Data {
  const plain = schema.safeParse(given);
  if (plain.success) return plain.data;
  const data = mended(given, mend);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = [...within, ...issue.path].join('.');
  throw new SaveError('badField', { field, problem: problemOf(issue, valueAt(data, issue.path)) });
}

/** Parses, or throws a `SaveError` that names the first field at fault. It forgives numbers in quotes. */
export function checked<Data>(schema: z.ZodType<Data>, data: unknown, ...within: string[]): Data {
  return parse(schema, data, within, unquote);
}

/** The same before a write, where a count that has run past the largest amount stops there, so that the game still saves. */
export function checkedToWrite<Data>(schema: z.ZodType<Data>, data: unknown, ...within: string[]): Data {
  return parse(schema, data, within, stopAtCeiling);
}
