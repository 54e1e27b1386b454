import { InvalidArgumentError, Option } from 'commander';

/** Turns the text of one flag into its value, or refuses it. */
type Parser<Value> = (text: string) => Value;

const DECIMAL = /^-?\d+(\.\d+)?(e\d+)?$/i;

function bounded(
  kind: string,
  min: number,
  max: number,
  isValid: (value: number) => boolean,
): Parser<number> {
  return (text) => {
    const digits = text.replaceAll('_', '');
    const value = DECIMAL.test(digits) ? Number(digits) : NaN;
    if (isValid(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `must be ${kind} from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`,
    );
  };
}

/** Also reads `1e6` and `100_000`. */
export function wholeNumber(min: number, max: number): Parser<number> {
  return bounded('a whole number', min, max, Number.isInteger);
}

export function decimal(min: number, max: number): Parser<number> {
  return bounded('a number', min, max, Number.isFinite);
}

/** Reads `1000,10000`. */
export function listOf<Value>(parse: Parser<Value>): Parser<Value[]> {
  return (text) => text.split(',').map((part) => parse(part.trim()));
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Parser<Choice> {
  return (text) => {
    const choice = choices.find((each) => each === text);
    if (choice === undefined) throw new InvalidArgumentError(`must be one of ${choices.join(', ')}`);
    return choice;
  };
}

export function seedOption(): Option {
  return new Option('--seed <k>', 'the seed of every die').argParser(wholeNumber(0, 2 ** 32 - 1)).default(1);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object instead of a table');
}

/** The closing part of a command's help: `command.addHelpText('after', examples(…))`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  $ underworld ${line}`).join('\n')}`;
}
