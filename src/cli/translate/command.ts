import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { isLanguageTag, type Pack } from '../../data/pack/schema';
import { readPack } from '../../save/pack';
import { decodeFile } from '../../save/text/encoding';
import { examples, jsonOption } from '../arguments';
import { readInput, writeOutput } from '../files';
import { print } from '../output';
import { SITE_FOLDER } from '../package';
import { entriesOf, isDone, packOf, poFor, pseudo } from './po';

interface Flags {
  language?: string;
  name?: string;
  out: string;
  json?: boolean;
}

const MOST_PO_MEGABYTES = 4;

function languageTag(typed: string): string {
  const tag = typed.replaceAll('_', '-');
  if (!isLanguageTag(tag)) throw new InvalidArgumentError('must be a language tag, such as fr or pt-BR');
  return tag;
}

function readPo(path: string): GetTextTranslations {
  const bytes = readInput(path, MOST_PO_MEGABYTES);
  try {
    const file = po.parse(decodeFile(bytes));
    if (entriesOf(file).length === 0) throw new Error('it has no entries');
    return file;
  } catch (error) {
    const why = (error as Error).name === 'SaveError' ? 'it is not text in UTF-8' : (error as Error).message;
    throw new Error(`${path} is not a PO file: ${why.slice(0, 200)}.`, { cause: error });
  }
}

const template = (): GetTextTranslations => readPo(join(SITE_FOLDER, 'underworld.pot'));

function languageOf(file: GetTextTranslations | undefined, flags: Flags): string {
  const tag = flags.language ?? file?.headers?.Language?.replaceAll('_', '-') ?? '';
  if (!isLanguageTag(tag)) throw new Error('Name the language with --language, such as fr or pt-BR.');
  return tag;
}

function report(flags: Flags, file: string, language: string, entries: readonly GetTextTranslation[]): void {
  const result = { file, language, messages: entries.length, translated: entries.filter(isDone).length };
  print(flags, result, [
    ['Written', file],
    ['Language', language],
    ['Messages', result.messages],
    ['Translated', result.translated],
  ]);
}

function writePo(path: string, flags: Flags): void {
  const earlier = existsSync(path) ? readPo(path) : undefined;
  const language = languageOf(earlier, flags);
  const written = poFor(template(), language, earlier);
  writeOutput(path, written);
  report(flags, path, language, entriesOf(po.parse(written)));
}

/** What the game would refuse is not written. */
function writePack(path: string, pack: Pack): void {
  const text = `${JSON.stringify(pack, null, 2)}\n`;
  readPack(Buffer.from(text));
  writeOutput(path, text);
}

function makePack(path: string, flags: Flags): void {
  const file = readPo(path);
  const language = languageOf(file, flags);
  const name = flags.name ?? new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  writePack(flags.out, packOf(entriesOf(file), language, language, name));
  report(flags, flags.out, language, entriesOf(file));
}

function makePseudo(flags: Flags): void {
  const entries = entriesOf(template()).map((entry) => ({ ...entry, msgstr: [pseudo(entry.msgid)] }));
  writePack(flags.out, packOf(entries, 'en-XA', 'pseudo', pseudo('Pseudo')));
  report(flags, flags.out, 'en-XA', entries);
}

export function registerTranslate(program: Command): void {
  const translate = program
    .command('translate')
    .description('put the game into another language')
    .addHelpText('after', examples('translate po fr.po --language fr', 'translate pack fr.po --out fr.json'));
  translate
    .command('po')
    .description('write all the text as a gettext PO file; one that exists is brought up to date')
    .argument('<file>', 'the PO file')
    .option('--language <tag>', 'such as fr or pt-BR', languageTag)
    .addOption(jsonOption())
    .action(writePo);
  translate
    .command('pack')
    .description('turn a finished or partial PO file into a pack, which Settings loads')
    .argument('<file>', 'the PO file')
    .requiredOption('--out <file>', 'the pack to write')
    .option('--language <tag>', 'in place of the one that the file names', languageTag)
    .option('--name <name>', 'what Settings calls it; the language’s own name unless given')
    .addOption(jsonOption())
    .action(makePack);
  translate
    .command('pseudo')
    .description('write a pack of English with longer words, to find tight layouts and text that escaped')
    .requiredOption('--out <file>', 'the pack to write')
    .addOption(jsonOption())
    .action(makePseudo);
}
