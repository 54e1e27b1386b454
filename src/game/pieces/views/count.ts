import { rulerOf } from '../../../ecs/travel/party';
import type { World } from '../../../ecs/world';
import { sumOf } from '../../../rules/fees';
import { piecesIn } from '../../../rules/pieces/build';
import { counted, type Count } from '../../../rules/pieces/count';
import { mightOf } from '../../../rules/ventures/ploys';
import { feesOf, tariffNow } from '../../../systems/road/fees';
import { passengersAboard } from '../../../systems/road/situation';
import { countOn } from '../../../systems/travel/count';
import { charmView, pieceView, type CharmView, type PieceView } from './charms';

/** A run's fee as base × multiplier = total: on arriving now, or as it was paid. */
export interface CountView {
  /** The souls' fees, which pieces have raised by `raised` per cent to make the base. */
  fees: number;
  raised: number;
  base: number;
  mult: number;
  total: number;
  /** Below ground, what it multiplies blows against the warden by. */
  might: number | null;
  /** In the order of first firing: per cent added to the base, and what was added to the multiplier. */
  fired: (CharmView & { piece: PieceView | null; times: number; base: number; mult: number })[];
  spilt: number;
  wards: number;
  clause: CharmView | null;
  /** There is a piece or a clause that could change it. */
  matters: boolean;
}

/** `earlier` is a count that an event carried, for a screen that is still showing that event. */
export function countView(world: World, earlier?: Count): CountView | null {
  const { run } = world.road;
  if (!run) return null;
  const { receipt, fired, spilt, clause } = run;
  const count = earlier ?? receipt?.count ?? countOn(world, rulerOf(world));
  const fees = sumOf(
    receipt?.souls.map(({ fee }) => fee) ?? feesOf(world, passengersAboard(world), tariffNow(world)),
  );
  return {
    fees,
    raised: count.base,
    ...counted(fees, count),
    might: run.depth ? mightOf(count) : null,
    fired: fired.map(({ piece, times, base, mult }) => ({
      ...charmView(world, piece),
      piece: world.content.pieceById.has(piece) ? pieceView(world, piece) : null,
      times,
      base,
      mult: mult / 100,
    })),
    spilt: spilt / 100,
    wards: world.components.Fighter.wards[rulerOf(world)],
    matters: clause !== null || piecesIn(world.pieces.build).length > 0,
    clause: clause === null ? null : charmView(world, clause),
  };
}
