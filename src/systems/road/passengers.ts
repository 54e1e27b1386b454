import type { EntityId } from 'bitecs';
import type { SoulLoss } from '../../ecs/road/events';
import { allSouls, lifeOf, passengerOf, setAboard, soulsLost, spawnSoul } from '../../ecs/road/souls';
import type { World } from '../../ecs/world';
import { addTally } from '../ruler/tallies';
import { passengerFrom } from './contracts';

/** `life` and `grade` are the draws that say who it is. */
export function addPassenger(world: World, life: number, grade: number): void {
  const soul = passengerFrom(
    world,
    [life, grade],
    allSouls(world).map((each) => passengerOf(world, each)),
  );
  spawnSoul(world, soul);
  world.emit({ type: 'soulJoined', soul, trait: lifeOf(world, soul).trait });
}

export function losePassenger(world: World, soul: EntityId, cause: SoulLoss): void {
  setAboard(world, soul, false);
  addTally(world, 'soulsLost');
  world.emit({ type: 'soulLost', soul: passengerOf(world, soul), cause });
}

export function winBackSoul(world: World): void {
  const [soul] = soulsLost(world);
  setAboard(world, soul, true);
  world.emit({
    type: 'soulJoined',
    soul: passengerOf(world, soul),
    trait: lifeOf(world, passengerOf(world, soul)).trait,
  });
}
