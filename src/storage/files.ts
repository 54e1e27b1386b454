import type { Pack } from '../data/pack/schema';
import { checkPackSize, PackError, readPack } from '../save/pack';
import { codeOf } from '../save/text/code';
import { decodeFile } from '../save/text/encoding';
import { checkSize } from '../save/text/limits';
import { seal } from './seal';

/** A file that is too large is refused before a byte of it is read. */
export async function readSaveFile(file: Blob): Promise<string> {
  checkSize(file.size);
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}

export async function readPackFile(file: Blob): Promise<Pack> {
  checkPackSize(file.size);
  return readPack(new Uint8Array(await file.arrayBuffer()));
}

export async function readTranslationFile(file: Blob): Promise<Pack> {
  const pack = await readPackFile(file);
  if (!pack.translation) throw new PackError('noTranslation');
  return pack;
}

/** An empty passphrase gives a code that anyone can read. */
export async function exportCode(save: string, passphrase: string): Promise<string> {
  return passphrase === '' ? codeOf(save) : seal(save, passphrase);
}
