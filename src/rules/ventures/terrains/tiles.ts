import { shuffled } from '../../random';
import {
  empty,
  holds,
  including,
  laidMark,
  membersOf,
  type Mark,
  type Stand,
  type TerrainRule,
} from '../footing';
import { terraceOf, waterAfter } from '../terraces';

/* Rules under which the tiles themselves change. */

/** Every tile within a turn's growth of a standing help hurts, the near side first. Landing on the help ends it. */
export const spread: TerrainRule = {
  mark(stand, place): Mark | null {
    if (laidMark(stand, place)) return laidMark(stand, place);
    const grown = stand.footing.turn + 1;
    for (let root = Math.max(0, place - (grown >> 1)); root <= place + ((grown + 1) >> 1); root++)
      if (laidMark(stand, root) === 'help') return 'harm';
    return null;
  },
  land(stand, place): void {
    if (laidMark(stand, place) === 'help') empty(stand, place);
  },
};

/** Every other turn, nothing can be seen. */
export const steam: TerrainRule = { mark: laidMark, veils: ({ footing }) => footing.turn % 2 === 1 };

export const parity: TerrainRule = {
  mark: ({ footing }, place) => ((place + footing.turn) % 2 === 1 ? 'harm' : null),
};

/** An `x` hurts half the time. */
export const blind: TerrainRule = {
  mark: (stand, place) => (laidMark(stand, place) === 'harm' ? 'warning' : null),
  land: (stand, place) => (laidMark(stand, place) === 'harm' && stand.draw() < 0.5 ? stand.terrain.harm : 0),
};

export const tide: TerrainRule = {
  mark({ footing: { turn }, terrain: { pace } }, place): Mark | null {
    if (terraceOf(place) < waterAfter(turn, pace)) return 'harm';
    return terraceOf(place) < waterAfter(turn + 1, pace) ? 'warning' : null;
  },
};

const REACH = 8;

/** `pace` of the tiles that a roll could reach. */
function someAhead({ here, terrain, ground, draw }: Stand): number {
  const ahead = Array.from({ length: REACH }, (_, step) => here + step + 1);
  return shuffled(ahead, draw)
    .slice(0, terrain.pace)
    .filter((place) => place < ground.length)
    .reduce(including, 0);
}

const aimPestles = (stand: Stand): void => void (stand.footing.marked = someAhead(stand));
const isCrushed = (stand: Stand, place: number): boolean =>
  holds(stand.footing.marked, place) && stand.dealtAt(place) === 'fight';

/** `pace` tiles are marked anew each turn. A fight on one takes the blow, and the warden loses by it. */
export const pestles: TerrainRule = {
  begin: aimPestles,
  mark: (stand, place) =>
    isCrushed(stand, place) ? 'help' : holds(stand.footing.marked, place) ? 'harm' : null,
  land(stand, place): void {
    if (!isCrushed(stand, place)) return;
    stand.footing.grudge--;
    empty(stand, place);
  },
  turn: aimPestles,
};

function burnAway(stand: Stand): void {
  for (const place of membersOf(stand.footing.marked)) if (place > stand.here) empty(stand, place);
  stand.footing.marked = someAhead(stand);
}

/** `pace` tiles crack each turn, and from the next they are gone for good. */
export const crumble: TerrainRule = {
  begin(stand): void {
    stand.footing.marked = someAhead(stand);
    burnAway(stand);
  },
  mark: ({ footing }, place) =>
    holds(footing.emptied, place) ? 'harm' : holds(footing.marked, place) ? 'warning' : null,
  turn: burnAway,
};

/** The place whose tile has come round to this one. The road's two ends stay where they are. */
function sourceOf({ footing, terrain, ground: { length } }: Stand, place: number): number {
  return place < 1 || place >= length
    ? place
    : 1 + ((place - 1 + terrain.pace * footing.turn) % (length - 1));
}

const isToothed = (stand: Stand, place: number): boolean =>
  stand.ground.letters[sourceOf(stand, place)] === 'x';

/** Every `x` comes `pace` tiles nearer as each turn ends, and hurts whoever it stops on. */
export const patrol: TerrainRule = {
  mark: (stand, place) => (isToothed(stand, place) ? 'warning' : null),
  turn: (stand) => (isToothed(stand, stand.here) ? stand.terrain.harm : 0),
};

/** The same, and all the other tiles go round with them. */
export const turning: TerrainRule = {
  ...patrol,
  tile: (stand, place) => stand.dealtAt(sourceOf(stand, place)),
};
