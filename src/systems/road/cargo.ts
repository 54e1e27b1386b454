import { addComponent, removeComponent, type EntityId } from 'bitecs';
import type { SoulLoss } from '../../ecs/road/events';
import { allSouls, passengerOf, soulsAboard, soulsLost, spawnSoul } from '../../ecs/road/souls';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick } from '../../rules/random';
import { addTally } from '../ruler/tallies';
import { drawPassenger } from './contracts';
import { isSheltered } from './situation';

export function addSoul(world: World, rarity = 1): void {
  const soul = drawPassenger(
    world,
    'road',
    allSouls(world).map((each) => passengerOf(world, each)),
    rarity,
  );
  spawnSoul(world, soul);
  world.emit({ type: 'soulJoined', soul });
}

/** Loses the given soul, or any one. */
export function loseSoul(world: World, cause: SoulLoss, chosen?: EntityId): void {
  const aboard = soulsAboard(world);
  if (aboard.length <= (isSheltered(world) ? 1 : 0)) return;
  const soul = chosen ?? pick(aboard, draw(world, 'road'));
  addComponent(world, soul, world.components.Lost);
  addTally(world, 'soulsLost');
  world.emit({ type: 'soulLost', soul: passengerOf(world, soul), cause });
}

export function winBackSoul(world: World): void {
  const [soul] = soulsLost(world);
  removeComponent(world, soul, world.components.Lost);
  world.emit({ type: 'soulJoined', soul: passengerOf(world, soul) });
}
