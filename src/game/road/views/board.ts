import type { EnemyId, TileKind } from '../../../data/ids';
import { allTiles, tileAt } from '../../../ecs/road/tiles';
import type { World } from '../../../ecs/world';
import type { Spot } from '../../../rules/board';
import { hitChance } from '../../../rules/combat';
import { enemyHere } from '../../../systems/combat/muster';
import { figure } from '../../../systems/figures';
import { eventOn } from '../../../systems/road/events';
import { ghostsOn } from '../../../systems/road/landing';
import { chestCoins, killCoins, lootAt } from '../../../systems/road/loot';
import { isBroken } from '../../../systems/road/mending';
import { ghostLevelAt, runOf, sightOn } from '../../../systems/road/situation';

export interface TileView extends Spot {
  /** Null while it lies face down, beyond sight. */
  kind: TileKind | null;
  broken: boolean;
}

function tileView(world: World, { route, lane, place, kind }: Spot & { kind: TileKind }): TileView {
  const seen = place <= runOf(world).place + sightOn(world, route);
  return { route, lane, place, kind: seen ? kind : null, broken: isBroken(world, { route, lane, place }) };
}

/** The tiles dealt for the player's run. Between runs there are none. */
export function boardView(world: World): TileView[] {
  return allTiles(world).map((tile) => tileView(world, tile));
}

/** What the player can know of a tile before landing on it. */
export interface TilePreview extends TileView {
  ghosts?: { kinds: EnemyId[]; level: number; hit: number };
  /** In a chest, or carried by the ghosts. */
  coins?: number;
  /** The event's id, for a ruler with 魂魄感知. */
  event?: string;
}

export function tilePreview(world: World, spot: Spot): TilePreview {
  const tile = tileAt(world, spot)!;
  const view = tileView(world, tile);
  if (view.kind === 'chest') return { ...view, coins: lootAt(world, spot, chestCoins(world)) };
  if (view.kind === 'event' && figure(world, 'seesEvents') > 0)
    return { ...view, event: eventOn(world, tile).id };
  if (view.kind !== 'fight') return view;
  const [kinds, level] = [ghostsOn(tile), ghostLevelAt(world, spot)];
  const hit = hitChance(figure(world, 'attack'), enemyHere(world, kinds[0], level, 1).defense);
  return {
    ...view,
    ghosts: { kinds, level, hit },
    coins: kinds.length * lootAt(world, spot, killCoins(world)),
  };
}
