import type { SignId } from '../../../data/ventures/signs';
import type { Drawing, Picture } from '../marks';
import { LIGHT } from '../palette';
import { square } from '../signs';
import { ELEMENT_SIGNS } from './elements';
import { FIGURE_SIGNS } from './figures';
import { IRON_SIGNS } from './irons';

const DRAWINGS: Record<SignId, () => Drawing> = { ...IRON_SIGNS, ...ELEMENT_SIGNS, ...FIGURE_SIGNS };

/** What a rule of the board is seen as, in a square of 40 units about the origin. It reads best on a dark ground. */
export function signPicture(sign: SignId): Picture {
  return { ...square(DRAWINGS[sign]()), rim: LIGHT };
}
