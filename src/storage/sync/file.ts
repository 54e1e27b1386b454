// The file on the server is a code, so an upload that a server kept only half of cannot pass for a save.
// Beside the game it lists the files that it came after. By that a device whose upload got no answer knows that it
// arrived, even when another device has since played on from it.
import { z } from 'zod';
import type { Session } from '../../game';
import { checksumOf, codeOf } from '../../save/text/code';
import { findSave } from '../../save/text/find';

const MOST_REMEMBERED = 20;
const replacesSchema = z.array(z.string().max(16)).catch([]);

export function fileOf(game: Session, replaces: readonly string[]): string {
  return codeOf(JSON.stringify({ ...JSON.parse(game.save()), replaces }));
}

/** The checksums of the files before this one, and last its own. */
export function historyOf(text: string): string[] {
  return [...replacesSchema.parse(findSave(text).replaces), checksumOf(text)].slice(-MOST_REMEMBERED);
}
