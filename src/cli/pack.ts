import { Option, type Command } from 'commander';
import { PART_IDS } from '../data/pack/parts';
import type { Pack } from '../data/pack/schema';
import { checkPacks, fieldOf, MOST_PACK_MEGABYTES, PackError, readPack } from '../save/pack';
import { examples, jsonOption } from './arguments';
import { readInput } from './files';
import { print, printable } from './output';

const readPackFile = (file: string, earlier: readonly Pack[]): Pack =>
  readPack(readInput(file, MOST_PACK_MEGABYTES), earlier);

/** The packs of `--pack`, checked by themselves and against each other. */
export function readPackFiles(files: readonly string[] = []): Pack[] {
  const packs: Pack[] = [];
  for (const file of files) packs.push(readPackFile(file, packs));
  return checkPacks(packs);
}

export function packOption(): Option {
  return new Option('--pack <file>', 'add a content pack; give it again for another').argParser(
    (file: string, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );
}

function listFaults({ faults }: PackError, json?: boolean): void {
  const listed = faults.map(({ path, problem }) => ({ path: fieldOf(path), problem: problem.en }));
  if (json) print({ json }, { ok: false, faults: listed }, []);
  else for (const { path, problem } of listed) process.stdout.write(`${printable(`${path}: ${problem}`)}\n`);
}

function check(file: string, options: { pack?: string[]; json?: boolean }): void {
  const others = readPackFiles(options.pack);
  try {
    const pack = readPackFile(file, others);
    const adds = Object.fromEntries(PART_IDS.map((part) => [part, pack[part]?.length ?? 0]));
    const language = pack.translation?.language;
    print(options, { ok: true, id: pack.id, name: pack.name, adds, language, faults: [] }, [
      ['Pack', pack.id],
      ['Name', `${pack.name.zh} ${pack.name.en}`],
      ...Object.entries(adds)
        .filter(([, count]) => count > 0)
        .map(([part, count]) => [part[0].toUpperCase() + part.slice(1), count]),
      ...(language ? [['Translation', language]] : []),
    ]);
  } catch (error) {
    if (error instanceof PackError && error.faults.length > 0) listFaults(error, options.json);
    throw error;
  }
}

export function registerPack(program: Command): void {
  program
    .command('pack')
    .description('look into a content pack')
    .command('check')
    .description('read a pack as the game does, and list every fault with its path')
    .argument('<file>', 'the pack')
    .addOption(packOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('pack check lamps.json', 'pack check lamps.json --pack qingming.json'))
    .action(check);
}
