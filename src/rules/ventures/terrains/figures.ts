import type { TileKind } from '../../../data/road/routes';
import { empty, holds, laidMark, type Stand, type TerrainRule } from '../footing';

/* Rules in which somebody else is on the board. */

/** A figure follows, `pace` tiles a turn, and `slack` more for each stop off open road. It hurts whom it will reach. */
export const chase: TerrainRule = {
  begin: ({ footing, here }) => void (footing.memo = here - 1),
  mark: ({ footing, terrain }, place) =>
    place > footing.memo && place <= footing.memo + terrain.pace ? 'harm' : null,
  land({ footing, terrain }, place, kind): void {
    if (kind !== 'plain') footing.memo = Math.min(place - 1, footing.memo + terrain.slack);
  },
  turn: ({ footing, terrain, here }) => void (footing.memo = Math.min(here - 1, footing.memo + terrain.pace)),
  pawn: ({ footing }) => footing.memo,
};

const nextStop = ({ footing, terrain, ground }: Stand): number =>
  Math.min(ground.length, footing.memo + terrain.pace);

/** A figure walks `pace` tiles a turn. Stopping more than `slack` from where it will be hurts, and it then hurries or waits. */
export const pace: TerrainRule = {
  begin: ({ footing, here }) => void (footing.memo = here),
  mark: (stand, place) => (Math.abs(place - nextStop(stand)) > stand.terrain.slack ? 'harm' : null),
  turn(stand): void {
    const { here, terrain } = stand;
    stand.footing.memo = Math.max(here - terrain.slack, Math.min(here + terrain.slack, nextStop(stand)));
  },
  pawn: ({ footing }) => footing.memo,
};

const FEEDS: Partial<Record<TileKind, number>> = { chest: 1, event: 1, fight: -1, trap: -1 };

/** A figure keeps `slack` tiles ahead, and empties the tile that it lands on. The warden gains or loses by what was there. */
export const double: TerrainRule = {
  mark: laidMark,
  land(stand, place): void {
    const its = place + stand.terrain.slack;
    if (its >= stand.ground.length || holds(stand.footing.emptied, its)) return;
    stand.footing.grudge += laidMark(stand, its) === 'harm' ? -1 : (FEEDS[stand.dealtAt(its)] ?? 0);
    empty(stand, its);
  },
  pawn: ({ here, terrain }) => here + terrain.slack,
};

/** Empties the helps that a move leaves behind, and says how many. The one landed on is emptied too, and not counted. */
function passBy(stand: Stand, place: number): number {
  let passed = 0;
  for (let each = 0; each <= place; each++) {
    if (laidMark(stand, each) !== 'help') continue;
    empty(stand, each);
    if (each < place) passed++;
  }
  return passed;
}

/** Each help that is passed and not landed on hurts, and the warden gains by it. */
export const gather: TerrainRule = {
  mark: laidMark,
  land(stand, place): number {
    const passed = passBy(stand, place);
    stand.footing.grudge += passed;
    return passed * stand.terrain.harm;
  },
};

/** Each help that is passed follows, and hurts every turn, and the warden gains by it. An `x` hurts `pace` times as much. */
export const haunting: TerrainRule = {
  mark: laidMark,
  weight: ({ terrain }) => terrain.pace,
  land(stand, place): void {
    const passed = passBy(stand, place);
    stand.footing.memo += passed;
    stand.footing.grudge += passed;
  },
  turn: ({ footing, terrain }) => footing.memo * terrain.harm,
};
