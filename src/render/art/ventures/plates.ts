import type { SignId } from '../../../data/ventures/signs';
import type { Role } from '../../../data/ventures/types';
import { TAU, times } from '../../maths';
import { oval, star, tablet } from '../geometry';
import { flat, glow, line, picture, place, wash, type Drawing, type Picture } from '../marks';
import { flame } from '../motifs';
import { darker, EMBER, INK, JADE, LIGHT, type Colour } from '../palette';
import { signPicture } from './index';

export type MarkRole = Exclude<Role, 'pawn'>;

export const ROLE_COLOURS: Record<MarkRole, Colour> = { harm: '#ff3b2a', warning: '#f5b82e', help: JADE };

/** Each role has its own outline: harm bristles, a warning stands on its corner, and help is round. */
const PLATES: Record<MarkRole, (colour: Colour) => Drawing> = {
  harm: (colour) => [
    flat(star(0, 0, 34, 24.5, 12), INK),
    wash(star(0, 0, 31, 22, 12), '#ff6a3a', colour),
    line(star(0, 0, 31, 22, 12), LIGHT, 0.7),
    wash(oval(0, 0, 20), '#3a060c', '#6c0e14'),
  ],
  warning: (colour) =>
    place(
      { turn: Math.PI / 4 },
      flat(tablet(25, 5), INK),
      flat(tablet(23.6, 4), colour),
      flat(tablet(20.4, 3), darker(colour, 0.76)),
    ),
  help: (colour) => [
    glow(0, 0, 42, colour, 1),
    flat(oval(0, 0, 28.4), INK),
    wash(oval(0, 0, 27), LIGHT, colour),
    wash(oval(0, 0, 23), darker(colour, 0.45), darker(colour, 0.68)),
    line(oval(0, 0, 31), colour, 1.2, 0.9),
  ],
};

/** What a marked tile lies on, about 60 units across. */
export function platePicture(role: MarkRole): Picture {
  return picture(PLATES[role](ROLE_COLOURS[role]));
}

/** A sign on its role's plate. */
export function markPicture(role: MarkRole, sign: SignId | null): Picture {
  return picture(platePicture(role).marks, sign !== null && place({ scale: 0.9 }, signPicture(sign).marks));
}

/** The ring of fire behind a warden in its second phase, about 200 units across. */
export function ragePicture(): Picture {
  return picture(
    glow(0, 0, 110, ROLE_COLOURS.harm, 0.9),
    line(oval(0, 0, 68), EMBER, 3),
    times(16, (tongue) =>
      place(
        { turn: (tongue * TAU) / 16 },
        flame(0, -66, tongue % 2 ? 24 : 38, tongue % 2 ? EMBER : ROLE_COLOURS.harm),
      ),
    ),
  );
}
