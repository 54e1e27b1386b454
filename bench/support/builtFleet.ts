import type { Build } from '../../src/rules/pieces/build';
import { fullFleet } from '../../tests/support/fullFleet';

const WORKS = {
  yellowSprings: {
    2: 'zhongKuiTemple',
    4: 'grave',
    6: 'pawnshop',
    7: 'drumTower',
    8: 'drumTower',
    10: 'inn',
    23: 'plankWalk',
    24: 'inn',
  },
  lostForest: { 14: 'zhongKuiTemple', 26: 'drillGround', 27: 'earthShrine', 28: 'smithy', 29: 'grave' },
};

/** What the planner once ended a game with: every face carved, a full belt and thirteen works. */
const BUILD: Build = {
  chisel: 'smallChisel',
  faces: ['cloud', 'tortoise', 'fret', 'cloud', 'knot', 'coin'],
  belt: ['moonBlocks', 'paperHorse', 'kite', 'fireWheels', 'whisk'],
  works: (['yellowSprings', 'lostForest'] as const).flatMap((route) =>
    Object.entries(WORKS[route]).map(([place, piece]) => ({ route, place: Number(place), piece })),
  ),
};

/** The game that the benchmarks measure: 10,000 couriers, with carvings and works in play, and the way down open. */
export function builtFleet(): ReturnType<typeof fullFleet> {
  return fullFleet((realm) =>
    realm.tally('chapters', 2).edit((world) => void (world.pieces.build = structuredClone(BUILD))),
  );
}
