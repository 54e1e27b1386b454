import { Command, CommanderError } from 'commander';
import { examples } from './arguments';
import { registerAutoplay } from './autoplay';
import { registerCompare, Regression } from './compare';
import { registerOdds } from './odds';
import { printable } from './output';
import { registerPack } from './pack';
import { packageVersion } from './package';
import { registerProfile } from './profile/command';
import { registerSave } from './save';
import { registerReplay } from './replay';
import { registerServe } from './serve/command';
import { registerStress } from './stress';
import { registerTranslate } from './translate/command';

const COMMANDS: ((program: Command) => void)[] = [
  registerServe,
  registerOdds,
  registerStress,
  registerProfile,
  registerCompare,
  registerSave,
  registerAutoplay,
  registerReplay,
  registerPack,
  registerTranslate,
];

const EXAMPLES = examples(
  '                                        serve the game and print its address',
  'odds --luck 20 --yinde 500              the chances that those stats give',
  'stress --transports 1000,100000         what a courier’s turn costs',
  'profile --transports 1e6 --min-fps 30   frame times in a real browser',
  'compare before.json after.json          see whether a change made it slower',
  'autoplay --until chapter:3              let a bot play',
  'save check my-game.json                 see whether a save can be read',
);

/** Puts commander's wording of a refusal into one sentence. */
function inOneSentence(message: string): string {
  return message
    .replace(/^error: /, '')
    .replace(/^option '(\S+)[^']*' argument '(.*)' is invalid\. (must .*)$/s, '$1 $3, not "$2".')
    .replace(/^too many arguments for 'serve'.*/s, 'There is no such command: see underworld --help.')
    .replace(/\n\(Did you mean (.*)\?\)$/, ' (did you mean $1?)');
}

function createProgram(): Command {
  const program = new Command('underworld')
    .description('地府游戏: play it, stress its simulation, profile its frames.')
    .version(packageVersion())
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const register of COMMANDS) register(program);
  return program;
}

/** Runs the command and returns its exit code. Whatever a command throws is shown as its one sentence. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode;
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`underworld: ${printable(inOneSentence(message))}\n`);
    return args[0] === 'compare' && !(error instanceof Regression) ? 2 : 1;
  }
}
