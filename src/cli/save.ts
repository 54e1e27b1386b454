import type { Command } from 'commander';
import type { Pack } from '../data/pack/schema';
import { BUILDING_NAMES } from '../data/realm/names';
import { buildingLevels, openSession, type Session } from '../game';
import { contentOf } from '../save/pack';
import { decodeFile } from '../save/text/encoding';
import { unseal } from '../storage/seal';
import { examples, jsonOption } from './arguments';
import { readInput } from './files';
import { print } from './output';

/** Not a flag, which would stay in the shell's history and show in the list of processes. */
const PASSPHRASE = 'UNDERWORLD_PASSPHRASE';

/** As the game's own import reads it. `packs` are added to those that it carries. */
export async function openSaveFile(file: string, packs?: readonly Pack[]): Promise<Session> {
  const text = decodeFile(readInput(file));
  const passphrase = process.env[PASSPHRASE];
  return openSession(passphrase ? await unseal(text, passphrase) : text, contentOf(packs));
}

async function check(file: string, options: { json?: boolean }): Promise<void> {
  const game = await openSaveFile(file);
  const { name, level, coins, chapter, couriers } = game.view();
  const buildings = game.look(buildingLevels);
  print(options, { name, level, coins, chapter, couriers, buildings: Object.fromEntries(buildings) }, [
    ['Name', name],
    ['Level', level],
    ['Coins', coins],
    ['Chapter', chapter],
    ['Couriers', couriers],
    ...buildings.map(([building, built]) => [BUILDING_NAMES[building].en, built]),
  ]);
}

export function registerSave(program: Command): void {
  program
    .command('save')
    .description('look into a saved game')
    .command('check')
    .description(`read a save or a code as the game does; a passphrase goes in ${PASSPHRASE}`)
    .argument('<file>', 'the save, in any form that the game imports')
    .addOption(jsonOption())
    .addHelpText('after', examples('save check my-game.json', 'save check code.txt --json'))
    .action(check);
}
