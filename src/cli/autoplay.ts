import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOT_IDS, playUntil, seat, type BotId, type Until } from '../bots';
import { CHAPTERS } from '../data/story/chapters';
import { PACES, type Pace } from '../data/time';
import { record } from '../game';
import { examples, jsonOption, oneOf, seedOption } from './arguments';
import { checkWritable, writeOutput } from './files';
import { print } from './output';
import { startProgress } from './progress';

interface Options {
  bot: BotId;
  seed: number;
  pace: Pace;
  until: Until;
  save?: string;
  record?: string;
  json?: boolean;
}

/** A week without a break. */
const MOST_MINUTES = 10_080;

function parseUntil(text: string): Until {
  if (text === 'ending') return text;
  const [, kind, digits] = /^(chapter|minutes):(\d+)$/.exec(text) ?? [];
  const count = Number(digits);
  if (kind === 'chapter' && count >= 1 && count <= CHAPTERS.length) return { chapter: count };
  if (kind === 'minutes' && count <= MOST_MINUTES) return { minutes: count };
  throw new InvalidArgumentError(
    `must be ending, chapter:N (1 to ${CHAPTERS.length}) or minutes:N (0 to ${MOST_MINUTES})`,
  );
}

function autoplay(options: Options): void {
  const { until } = options;
  for (const path of [options.save, options.record]) if (path !== undefined) checkWritable(path);
  const sitting = seat(options);
  const { session } = sitting;
  const replay = options.record === undefined ? undefined : record(session, sitting.start);

  const byMinutes = until !== 'ending' && 'minutes' in until;
  const progress = startProgress(
    `The ${options.bot} bot plays`,
    until === 'ending' ? CHAPTERS.length + 1 : Math.max(1, Object.values(until)[0]),
  );
  try {
    playUntil(sitting, until, () => {
      const { chapter, level } = session.view();
      progress.update(byMinutes ? sitting.minutes() : chapter, `chapter ${chapter}, level ${level}`);
    });
  } finally {
    progress.stop();
  }

  if (options.save !== undefined) writeOutput(options.save, session.save());
  if (replay) writeOutput(options.record!, replay());
  const { ended, chapter, level, hall, couriers } = session.view();
  const result = {
    ended,
    minutes: Math.round(100 * sitting.minutes()) / 100,
    chapter,
    level,
    hall,
    couriers,
    hash: session.hash(),
  };
  print(options, result, [
    ['Ended', ended ? 'yes' : 'no'],
    ['Minutes', result.minutes],
    ['Chapter', chapter],
    ['Level', level],
    ['Hall', hall],
    ['Couriers', couriers],
    ['Hash', result.hash],
  ]);
}

export function registerAutoplay(program: Command): void {
  program
    .command('autoplay')
    .description('let a bot play a new game, at three seconds of play a command')
    .addOption(new Option('--bot <name>', BOT_IDS.join(', ')).argParser(oneOf(BOT_IDS)).default('planner'))
    .addOption(seedOption())
    .addOption(new Option('--pace <pace>', PACES.join(' or ')).argParser(oneOf(PACES)).default('standard'))
    .addOption(
      new Option('--until <goal>', 'ending, chapter:N (as it begins) or minutes:N')
        .argParser(parseUntil)
        .default('ending'),
    )
    .option('--save <file>', 'write the final save')
    .option('--record <file>', 'write a replay')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'autoplay --bot planner --seed 7 --until ending',
        'autoplay --until chapter:8 --save middle.json --record run.json',
      ),
    )
    .action(autoplay);
}
