import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOT_IDS, playUntil, seat, type BotId, type Until } from '../bots';
import { CHAPTERS } from '../data/story/chapters';
import { PACES, type Pace } from '../data/time';
import { EDICTS } from '../data/ventures/edicts';
import { MODES, record, type Mode } from '../game';
import { examples, jsonOption, oneOf, seedOption, wholeNumber } from './arguments';
import { checkWritable, writeOutput } from './files';
import { print } from './output';
import { packOption, readPackFiles } from './pack';
import { startProgress } from './progress';
import { openSaveFile } from './save';

interface Options {
  bot: BotId;
  seed: number;
  pace: Pace;
  mode: Mode;
  edict: number;
  until: Until;
  from?: string;
  pack?: string[];
  save?: string;
  record?: string;
  json?: boolean;
}

/** A week without a break. */
const MOST_MINUTES = 10_080;
const MOST_RUNS = 5000;
const MOST_EDICTS = 50;

const inHundredths = (value: number): number => Math.round(100 * value) / 100;

function parseUntil(text: string): Until {
  if (text === 'ending') return text;
  const [, kind, digits] = /^(chapter|minutes|runs):(\d+)$/.exec(text) ?? [];
  const count = Number(digits);
  if (kind === 'chapter' && count >= 1 && count <= CHAPTERS.length) return { chapter: count };
  if (kind === 'minutes' && count <= MOST_MINUTES) return { minutes: count };
  if (kind === 'runs' && count <= MOST_RUNS) return { runs: count };
  throw new InvalidArgumentError(
    `must be ending, chapter:N (1 to ${CHAPTERS.length}), minutes:N (0 to ${MOST_MINUTES}) or runs:N (0 to ${MOST_RUNS})`,
  );
}

async function autoplay(options: Options): Promise<void> {
  const { until } = options;
  if (options.edict > 0 && options.mode !== 'descent') throw new RangeError('--edict needs --mode descent.');
  for (const path of [options.save, options.record]) if (path !== undefined) checkWritable(path);
  const packs = readPackFiles(options.pack);
  const edicts = EDICTS.length + packs.flatMap((pack) => pack.edicts ?? []).length;
  if (options.edict > edicts)
    throw new RangeError(`--edict must be a whole number from 0 to ${edicts}, not "${options.edict}".`);
  const from = options.from === undefined ? undefined : await openSaveFile(options.from, packs);
  const sitting = seat({ ...options, from, packs, onlyWalks: until !== 'ending' && 'runs' in until });
  const { runs } = sitting;
  const { session } = sitting;
  const replay = options.record === undefined ? undefined : record(session, sitting.start);

  const measure = until === 'ending' ? 'chapter' : (Object.keys(until)[0] as 'chapter' | 'minutes' | 'runs');
  const progress = startProgress(
    `The ${options.bot} bot plays`,
    until === 'ending' ? CHAPTERS.length + 1 : Math.max(1, Object.values(until)[0]),
  );
  try {
    playUntil(sitting, until, () => {
      const { chapter, level } = session.view();
      progress.update(
        { chapter, minutes: sitting.minutes(), runs: runs.delivered + runs.failed }[measure],
        `chapter ${chapter}, level ${level}`,
      );
    });
  } finally {
    progress.stop();
  }

  if (options.save !== undefined) writeOutput(options.save, session.save());
  if (replay) writeOutput(options.record!, replay());
  const { ended, chapter, level, hall, couriers, floor, won } = session.view();
  const result = {
    ended,
    minutes: inHundredths(sitting.minutes()),
    chapter,
    level,
    hall,
    couriers,
    floor,
    won,
    runs,
    chapterMinutes: sitting.chapterMinutes.map(inHundredths),
    hash: session.hash(),
  };
  if (floor !== undefined)
    return print(options, result, [
      ['Won', won ? 'yes' : 'no'],
      ['Floor', floor],
      ['Minutes', result.minutes],
      ['Hash', result.hash],
    ]);
  print(options, result, [
    ['Ended', ended ? 'yes' : 'no'],
    ['Minutes', result.minutes],
    ['Chapter', chapter],
    ['Level', level],
    ['Hall', hall],
    ['Couriers', couriers],
    ['Runs delivered', runs.delivered],
    ['Runs failed', runs.failed],
    ['Their coins', runs.coins],
    ['Hash', result.hash],
  ]);
}

export function registerAutoplay(program: Command): void {
  program
    .command('autoplay')
    .description('let a bot play, at three seconds of play a command')
    .addOption(new Option('--bot <name>', BOT_IDS.join(', ')).argParser(oneOf(BOT_IDS)).default('planner'))
    .addOption(seedOption())
    .addOption(new Option('--pace <pace>', PACES.join(' or ')).argParser(oneOf(PACES)).default('standard'))
    .addOption(
      new Option('--until <goal>', 'ending, chapter:N (as it begins), minutes:N or runs:N (buying nothing)')
        .argParser(parseUntil)
        .default('ending'),
    )
    .addOption(
      new Option('--mode <mode>', MODES.join(' or '))
        .argParser(oneOf(MODES))
        .default('story')
        .conflicts('from'),
    )
    .addOption(
      new Option(
        '--edict <n>',
        `how many edicts hold in a descent, 0 to ${EDICTS.length}, or more with a pack`,
      )
        .argParser(wholeNumber(0, MOST_EDICTS))
        .default(0),
    )
    .addOption(new Option('--from <save>', 'go on with a save, in place of a new game').conflicts('record'))
    .addOption(packOption())
    .option('--save <file>', 'write the final save')
    .option('--record <file>', 'write a replay')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'autoplay --bot planner --seed 7 --until ending',
        'autoplay --until chapter:8 --save middle.json --record run.json',
        'autoplay --mode descent --edict 3 --seed 7',
        'autoplay --from middle.json --until runs:100 --json',
      ),
    )
    .action(autoplay);
}
