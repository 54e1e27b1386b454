import { ROAD_IDS } from '../../data/ids';
import { TILE_KINDS } from '../../data/road/routes';
import { PHASE_NAMES } from '../../data/road/travellers';
import { MET, NOT_NUDGED, STANCE } from '../../ecs/travel/components';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { SPOTS, SQUARES } from '../../rules/squares';

const spotText = ({ route, lane, place }: Spot): string => `${lane ?? route} ${place}`;
const MET_NAMES = Object.keys(MET);

/** Columns that hold an index or a code. Each is put in the words of the source, so that it can be searched for. */
const MEANINGS: Partial<Record<string, (value: number, world: World) => string | undefined>> = {
  'Traveller.phase': (phase) => PHASE_NAMES[phase],
  'Traveller.square': (square) => spotText(SQUARES[square].spot),
  'Traveller.event': (event, { content }) => content.events[event - 1]?.id,
  'Traveller.lastKind': (kind) => TILE_KINDS[kind - 1],
  'Traveller.met': (met) => MET_NAMES[met],
  'Dice.nudge': (nudge) => (nudge === NOT_NUDGED ? 'NOT_NUDGED' : undefined),
  'Fighter.stance': (stance) =>
    Object.entries(STANCE)
      .flatMap(([name, bit]) => (stance & bit ? name : []))
      .join(' '),
  'Enemy.sheet': (sheet, { enemyPool }) => enemyPool.sheets[sheet]?.kind.id,
  'Courier.road': (road) => ROAD_IDS[road],
  'Tile.spot': (spot) => spotText(SPOTS[spot]),
  'Tile.kind': (kind) => TILE_KINDS[kind] ?? 'UNDEALT',
};

export interface Value {
  text: string;
  meaning?: string;
}

/** A cell as it is stored, or as JSON where it holds an object, so that two readings can be compared. */
export function cellOf(column: ArrayLike<unknown>, entity: number): unknown {
  const cell = column[entity];
  return typeof cell === 'object' ? JSON.stringify(cell) : cell;
}

export function valueOf(world: World, field: string, cell: unknown): Value {
  return { text: String(cell), meaning: MEANINGS[field]?.(cell as number, world) || undefined };
}
