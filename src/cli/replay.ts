import type { Command } from 'commander';
import { discrepancy, openReplay, type Scripted } from '../game';
import { examples, jsonOption } from './arguments';
import { readInput, writeOutput } from './files';
import { print } from './output';
import { startProgress } from './progress';

function playThrough(played: Scripted, ticks: number): void {
  const progress = startProgress('Replaying', Math.max(1, ticks));
  while (!played.done()) {
    played.step();
    progress.update(played.view().tick);
  }
  progress.stop();
}

function replay(file: string, options: { save?: string; json?: boolean }): void {
  const { result, save, playback } = openReplay(readInput(file));
  if ('played' in playback) {
    playThrough(playback.played, result.tick);
    const problem = discrepancy(playback.played, result);
    if (problem) throw new Error(problem.en);
  } else {
    process.stderr.write(`${playback.problem.en} This is the result that it recorded.\n`);
  }

  if (options.save !== undefined)
    writeOutput(options.save, 'played' in playback ? playback.played.save() : save);
  const verified = 'played' in playback;
  print(options, { ...result, verified }, [
    ['Name', result.name],
    ['Level', result.level],
    ['Chapter', result.chapter],
    ['Ended', result.ended ? 'yes' : 'no'],
    ['Hash', result.hash],
    ['Played through', verified ? 'yes' : 'no'],
  ]);
}

export function registerReplay(program: Command): void {
  program
    .command('replay')
    .description('play a recording through, and check that it ends at the recorded hash')
    .argument('<file>', 'a file from autoplay --record')
    .option('--save <file>', 'write the final save')
    .addOption(jsonOption())
    .addHelpText('after', examples('replay run.json', 'replay run.json --save end.json --json'))
    .action(replay);
}
