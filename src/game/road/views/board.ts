import type { EnemyId } from '../../../data/ids';
import type { TileKind } from '../../../data/road/routes';
import { tileAt, tilesOf } from '../../../ecs/travel/tiles';
import type { World } from '../../../ecs/world';
import type { Spot } from '../../../rules/board';
import { hitChance } from '../../../rules/combat';
import { enemyUnder, lootUnder } from '../../../rules/conditions';
import type { Square } from '../../../rules/squares';
import { killCoins } from '../../../systems/combat/strikes';
import { isBroken } from '../../../systems/road/mending';
import { isInSight, rulerConditions } from '../../../systems/road/situation';
import { statOf } from '../../../systems/stats';
import { chestCoins, eventOn, ghostsOn } from '../../../systems/travel/tiles';
import { worksView, type WorkView } from '../../pieces/views/build';

export interface TileView extends Spot {
  /** Null while it lies face down, beyond sight. */
  kind: TileKind | null;
  broken: boolean;
}

function tileView(world: World, { route, lane, place, kind }: Spot & { kind: TileKind }): TileView {
  const seen = kind === 'work' || isInSight(world, { route, lane, place });
  return { route, lane, place, kind: seen ? kind : null, broken: isBroken(world, { route, lane, place }) };
}

/** The tiles dealt for the player's run. Between runs there are none. */
export function boardView(world: World): TileView[] {
  return tilesOf(world, world.parties.ruler).map((tile) => tileView(world, tile));
}

/** What the player can know of a tile before landing on it. */
export interface TilePreview extends TileView {
  ghosts?: { kinds: EnemyId[]; level: number; hit: number };
  /** In a chest, or carried by the ghosts. */
  coins?: number;
  /** The event's id, for a ruler with 魂魄感知. */
  event?: string;
  work?: WorkView;
}

export function tilePreview(world: World, square: Square): TilePreview {
  const party = world.parties.ruler;
  const tile = tileAt(world, party, square.spot)!;
  const [view, conditions] = [tileView(world, tile), rulerConditions(world, square)];
  if (view.kind === 'work')
    return {
      ...view,
      work: worksView(world).find(({ route, place }) => route === view.route && place === view.place),
    };
  if (view.kind === 'chest')
    return { ...view, coins: lootUnder(conditions, chestCoins(world, party, conditions)) };
  if (view.kind === 'event' && statOf(world, 'seesEvents') > 0)
    return { ...view, event: eventOn(world, conditions, tile.seed).id };
  if (view.kind !== 'fight') return view;
  const ghosts = ghostsOn(world, conditions, tile.seed);
  const hit = hitChance(statOf(world, 'attack'), enemyUnder(conditions, ghosts[0], 1).defense);
  return {
    ...view,
    ghosts: { kinds: ghosts.map(({ id }) => id), level: conditions.ghostLevel, hit },
    coins: ghosts.length * lootUnder(conditions, killCoins(conditions)),
  };
}
