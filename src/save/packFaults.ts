import type { z } from 'zod';
import type { Fault } from '../data/content/references';
import { mergingFaults } from '../data/pack/merge';
import { messageFault } from '../data/pack/message';
import { ENTRY_SCHEMAS, PART_IDS, type PartId } from '../data/pack/parts';
import { packSchema, type Pack } from '../data/pack/schema';
import { fill, t } from '../data/text';
import { lineOf } from '../rules/pieces/count';
import { problemOf, valueAt } from './checked';
import type { Fields } from './text/json';

const PROBLEMS = {
  noSuchField: t('没有这一项', 'there is no such field'),
  notAmong: t('应是 {choices} 之一，却是 {value}', 'it must be one of {choices}, not {value}'),
  tooLong: t('长度最多是 {limit}，却是 {length}', 'its length can be {limit} at most, not {length}'),
  tooShort: t('长度至少是 {limit}，却是 {length}', 'its length must be {limit} at least, not {length}'),
  noFigure: t('它的触发里没有对应 {blank} 的数', 'its triggers have no figure for {blank}'),
};

const MOST_CHOICES = 30;
const LONGEST_QUOTE = 30;

function faultsOf(issue: z.core.$ZodIssue, fields: Fields): Fault[] {
  const path = issue.path as Fault['path'];
  const found = valueAt(fields, path);
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], problem: PROBLEMS.noSuchField }));
  const choices = issue.code === 'invalid_value' ? issue.values : 'options' in issue && issue.options;
  if (found !== undefined && Array.isArray(choices) && choices.length <= MOST_CHOICES) {
    const value = JSON.stringify(found).slice(0, LONGEST_QUOTE);
    return [{ path, problem: fill(PROBLEMS.notAmong, { choices: choices.join(', '), value }) }];
  }
  const { length } = Object(found) as { length?: number };
  if (length !== undefined && issue.code === 'too_big')
    return [{ path, problem: fill(PROBLEMS.tooLong, { length, limit: Number(issue.maximum) }) }];
  if (length !== undefined && issue.code === 'too_small')
    return [{ path, problem: fill(PROBLEMS.tooShort, { length, limit: Number(issue.minimum) }) }];
  const problem = problemOf(issue, found);
  return [{ path, problem: typeof problem === 'string' ? t(problem, problem) : problem }];
}

function* messageFaults(fields: Fields): Generator<Fault> {
  const messages = packSchema.shape.translation.safeParse(fields.translation).data?.messages ?? {};
  for (const [english, entry] of Object.entries(messages))
    for (const message of typeof entry === 'string' ? [entry] : Object.values(entry)) {
      const problem = messageFault(english, message);
      if (problem) yield { path: ['translation', 'messages', JSON.stringify(english)], problem };
    }
}

function* unfilledBlanks(parts: Pick<Pack, PartId>): Generator<Fault> {
  for (const part of ['pieces', 'combinations'] as const)
    for (const [index, charm] of (parts[part] ?? []).entries())
      for (const [language, line] of Object.entries(lineOf(charm, 1)))
        for (const [blank] of line.matchAll(/\{\d+\}/g))
          yield { path: [part, index, 'line', language], problem: fill(PROBLEMS.noFigure, { blank }) };
}

/** The entries that are sound by themselves are checked against each other, so that one fault hides no other. */
function* faultsBetweenEntries(fields: Fields, earlier: readonly Pack[]): Generator<Fault> {
  const sound: Record<string, unknown[]> = {};
  const places: Record<string, number[]> = {};
  const unsound = new Set<unknown>();
  for (const part of PART_IDS) {
    [sound[part], places[part]] = [[], []];
    for (const [index, entry] of [fields[part] ?? []].flat().entries()) {
      const { data } = ENTRY_SCHEMAS[part].safeParse(entry);
      if (data) {
        sound[part].push(data);
        places[part].push(index);
      } else unsound.add(valueAt(entry, ['id']));
    }
  }
  for (const { path, problem, lacks } of [...mergingFaults(sound, earlier), ...unfilledBlanks(sound)]) {
    const [part, index, ...rest] = path;
    if (!lacks || !unsound.has(lacks)) yield { path: [part, places[part][Number(index)], ...rest], problem };
  }
}

/** The pack, or every fault of it. `earlier` are the packs that it must not clash with. */
export function examine(fields: Fields, earlier: readonly Pack[]): { pack?: Pack; faults: Fault[] } {
  const { data, error } = packSchema.safeParse(fields);
  const issues = error?.issues ?? [];
  // Lists that are too long are refused before their entries are compared.
  const isBounded = !issues.some(({ code, path }) => code === 'too_big' && path.length === 1);
  const faults = [
    ...issues.flatMap((issue) => faultsOf(issue, fields)),
    ...(isBounded ? faultsBetweenEntries(fields, earlier) : []),
    ...messageFaults(fields),
  ];
  return faults.length > 0 ? { faults } : { pack: data, faults };
}
