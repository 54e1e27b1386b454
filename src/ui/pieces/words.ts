import type { SealColour } from '../../data/ids';
import { PLACE_NAMES } from '../../data/pieces/vocabulary';
import { t, type Text } from '../../data/text';
import type { PieceView } from '../../game';
import { say } from '../kit';

/** Each colour, and how its pieces want a road to be walked. */
export const COLOURS: Record<SealColour, { name: Text; wants: Text }> = {
  red: { name: t('朱', 'Cinnabar'), wants: t('多遇鬼', 'meet ghosts') },
  teal: { name: t('青', 'Jade'), wants: t('不停步', 'keep moving') },
  gold: { name: t('金', 'Gold'), wants: t('多落脚', 'stop often') },
};

export const FACE = t('第 {face} 面', 'Face {face}');
const CHISEL = t('凿子', 'Chisel');

/** Carving, chisel, relic or work. */
export function kindOf({ place, cuts }: PieceView): string {
  return say(cuts ? CHISEL : PLACE_NAMES[place].piece);
}
