import { DICE } from '../../../data/road/numbers';
import { empty, holds, including, laidMark, membersOf, STEERINGS, type TerrainRule } from '../footing';

/* Rules that meddle with the die, or with how far it carries. */

/** Each way of steering works once, until a help is landed on. */
export const hush: TerrainRule = {
  mark: laidMark,
  steer: ({ footing }, way) => void (footing.memo = including(footing.memo, STEERINGS.indexOf(way))),
  forbids: ({ footing }, way) => holds(footing.memo, STEERINGS.indexOf(way)),
  land(stand, place): void {
    if (laidMark(stand, place) !== 'help') return;
    stand.footing.memo = 0;
    empty(stand, place);
  },
};

const MOST_CUT = DICE.faces - 2;

/** A face that has been played cannot be rolled, until a help is landed on. The warden gains by each that is missing. */
export const cut: TerrainRule = {
  mark: laidMark,
  isCut: ({ footing }, face) => holds(footing.memo, face),
  land(stand, place, _kind, face): void {
    const { footing } = stand;
    if (laidMark(stand, place) === 'help') {
      footing.memo = 0;
      empty(stand, place);
    } else if (face > 0 && place < stand.ground.length && membersOf(footing.memo).length < MOST_CUT)
      footing.memo = including(footing.memo, face);
    footing.grudge = membersOf(footing.memo).length;
  },
};

/** Each tile of a move beyond the first `slack` hurts. */
export const stride: TerrainRule = {
  mark: ({ here, terrain }, place) => (place - here > terrain.slack ? 'harm' : null),
  weight: ({ here, terrain }, place) => place - here - terrain.slack,
};

const MOST_LOAD = 4;

/** An `x`, a chest or an event adds a stone, which takes off a pip and hurts each turn. A help takes them all, and the warden loses by each. */
export const load: TerrainRule = {
  mark: (stand, place) => (laidMark(stand, place) === 'harm' ? 'warning' : laidMark(stand, place)),
  drag: ({ footing }) => footing.memo,
  land(stand, place, kind): void {
    const [{ footing }, mark] = [stand, laidMark(stand, place)];
    if (mark === 'help') {
      footing.grudge -= footing.memo;
      footing.memo = 0;
    } else if (mark === 'harm' || kind === 'chest' || kind === 'event')
      footing.memo = Math.min(MOST_LOAD, footing.memo + 1);
    if (mark === 'harm') empty(stand, place);
  },
  turn: ({ footing, terrain }) => footing.memo * terrain.harm,
};
