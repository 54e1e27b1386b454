import type { GhostId, TileKind } from '../../data/ids';
import { DROPS } from '../../data/road/drops';
import { QUAKE, TRAP } from '../../data/road/numbers';
import { ROUTES } from '../../data/road/routes';
import { tileAt, type TileRow } from '../../ecs/road/tiles';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { drawsFrom } from '../../rules/random';
import { beginFight, ghostsOf } from '../combat/muster';
import { dropFrom } from '../effects';
import { gain } from '../ruler/purses';
import { exercise } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { loseSoul } from './cargo';
import { eventOn, meetEvent } from './events';
import { burnIncense } from './incense';
import { chestCoins, findLoot } from './loot';
import { isBroken } from './mending';
import { aboardWith, here, laneAt } from './situation';

export function ghostsOn(tile: TileRow): GhostId[] {
  return ghostsOf(tile.route, drawsFrom(tile.seed));
}

function openChest(world: World, tile: TileRow): void {
  const { drops } = ROUTES[tile.route];
  addTally(world, 'chests');
  findLoot(world, chestCoins(world));
  dropFrom(world, drops, DROPS[drops]);
}

function springTrap(world: World, tile: TileRow): void {
  const harm = exercise(world, 'trapHarm');
  const [child] = aboardWith(world, 'child');
  addTally(world, 'traps');
  gain(world, 'stamina', -TRAP.stamina * harm, 'events');
  if (child !== undefined) loseSoul(world, 'trapped', child);
  else if (laneAt(tile)?.cursed || draw(world, 'road') < TRAP.soulChance * harm) loseSoul(world, 'trapped');
}

const ON_LANDING: Record<TileKind, (world: World, tile: TileRow) => void> = {
  plain: () => undefined,
  event: (world, tile) => meetEvent(world, eventOn(world, tile)),
  fight: (world, tile) => beginFight(world, ghostsOn(tile)),
  chest: openChest,
  trap: springTrap,
};

/** Only the tile landed on acts. */
export function setOffTile(world: World): void {
  const spot = here(world);
  const tile = tileAt(world, spot)!;
  world.emit({ type: 'landed', spot, kind: tile.kind });
  if (isBroken(world, spot)) burnIncense(world, QUAKE.toll);
  ON_LANDING[tile.kind](world, tile);
}
