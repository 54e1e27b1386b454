// The flags that `stress` and `profile` share.
import { InvalidArgumentError, type Command } from 'commander';
import type { Pack } from '../data/pack/schema';
import { scenarioOf, type Scenario } from '../game';
import { MOST_TRANSPORTS, PRESET_IDS, type PresetId } from '../lab/settings';
import { listOf, oneOf, seedOption, wholeNumber } from './arguments';
import { packOption, readPackFiles } from './pack';
import { openSaveFile } from './save';

const MOST = { counts: 100, repeats: 100 };

export interface MeasuringFlags {
  transports: number[];
  seconds: number;
  seed: number;
  preset: PresetId;
  from?: string;
  pack?: string[];
  repeat: number;
  csv?: string;
  json?: boolean;
}

function counts(text: string): number[] {
  const list = listOf(wholeNumber(1, MOST_TRANSPORTS))(text);
  if (list.length > MOST.counts) throw new InvalidArgumentError(`must be at most ${MOST.counts} counts`);
  return list;
}

export function withMeasuringOptions(command: Command, transports: number): Command {
  return command
    .option('--transports <n,…>', 'one count, or several', counts, [transports])
    .addOption(seedOption())
    .option('--preset <name>', 'flow, jam or battle', oneOf(PRESET_IDS), 'flow')
    .option('--from <save>', 'take a player’s game as the scenario: its die, roads and realm')
    .addOption(packOption())
    .option('--repeat <n>', 'measure each count this often, for the median', wholeNumber(1, MOST.repeats), 1)
    .option('--csv <file>', 'write a row for each count');
}

/** The save named by `--from`, as the game would write it, and the scenario that it makes. Without one, the packs are for the Lab's own realm. */
export async function ownGame({
  from,
  pack,
}: MeasuringFlags): Promise<{ save?: string; scenario?: Scenario; packs?: Pack[] }> {
  const packs = readPackFiles(pack);
  if (from === undefined) return packs.length > 0 ? { packs } : {};
  const save = (await openSaveFile(from, packs)).save();
  return { save, scenario: scenarioOf(save) };
}

/** ` (2 of 5)`, for the progress of a run that is repeated. */
export function nthOf(nth: number, { repeat }: MeasuringFlags): string {
  return repeat > 1 ? ` (${nth + 1} of ${repeat})` : '';
}

/** The fields of a CSV row that say how steady its runs were. */
export function sampleFields(samples: readonly number[]): Record<string, number> {
  return { repeats: samples.length, leastSample: Math.min(...samples), mostSample: Math.max(...samples) };
}
