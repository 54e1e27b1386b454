import fc from 'fast-check';
import { ROAD_IDS, type RoadId } from '../../src/data/ids';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { RELICS } from '../../src/data/pieces/relics';
import type { Piece } from '../../src/data/pieces/types';
import { WORKS } from '../../src/data/pieces/works';
import { plotsOn, type Build } from '../../src/rules/pieces/build';

const idsOf = (pieces: readonly Piece[]) => fc.constantFrom(...pieces.map(({ id }) => id));

const worksOn = (route: RoadId) =>
  fc
    // Crowded into one stretch, where they set each other off.
    .tuple(
      fc.nat(plotsOn(route).length - 10),
      fc.uniqueArray(fc.nat(9), { maxLength: 8 }),
      fc.array(idsOf(WORKS), { minLength: 8, maxLength: 8 }),
    )
    .map(([from, offsets, pieces]) =>
      offsets.map((offset, index) => ({ route, place: plotsOn(route)[from + offset], piece: pieces[index] })),
    );

/** Any die, belt and layout that a player could have. */
export const anyBuild: fc.Arbitrary<Build> = fc.record({
  chisel: fc.option(idsOf(CARVINGS.filter(({ cuts }) => cuts)), { freq: 2 }),
  faces: fc.array(fc.option(idsOf(CARVINGS.filter(({ cuts }) => !cuts))), { minLength: 6, maxLength: 6 }),
  belt: fc.uniqueArray(idsOf(RELICS), { maxLength: 5 }),
  works: fc.tuple(...ROAD_IDS.map(worksOn)).map((roads) => roads.flat()),
});
