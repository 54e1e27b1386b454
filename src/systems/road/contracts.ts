import { GRADES } from '../../data/ids';
import { GRADE_DEFS } from '../../data/road/souls';
import type { Life } from '../../data/road/types';
import type { Passenger } from '../../ecs/road/state';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick, pickWeighted } from '../../rules/random';
import { statOf } from '../stats';

/** The soul that two draws name, who is not already among `company`. */
export function passengerFrom(
  world: World,
  [life, grade]: readonly [number, number],
  company: readonly Passenger[],
  lives: readonly Life[] = world.content.lives,
): Passenger {
  const others = lives.filter(({ id }) => !company.some((soul) => soul.life === id));
  const weights = GRADES.map(
    (each) => GRADE_DEFS[each].weight * (each === 'common' ? 1 : statOf(world, 'rareSouls')),
  );
  return {
    life: pick(others.length > 0 ? others : lives, life).id,
    grade: GRADES[pickWeighted(weights, grade)],
  };
}

/** Between runs, keeps the board as full, and each contract as large, as the ruler's stats allow. */
export function topUpContracts(world: World): void {
  const { road } = world;
  if (road.run) return;
  while (road.contracts.length < Math.max(1, statOf(world, 'contracts')))
    road.contracts.push({ id: road.nextContract++, souls: [] });
  for (const { souls } of road.contracts) {
    while (souls.length < Math.max(1, statOf(world, 'cargo'))) {
      souls.push(
        passengerFrom(
          world,
          [draw(world, 'contracts'), draw(world, 'contracts')],
          road.contracts.flatMap((contract) => contract.souls),
        ),
      );
    }
  }
}

/** Souls left waiting on the board go with other escorts. */
export function takeContract(world: World, id: number): Passenger[] {
  const { souls } = world.road.contracts.find((contract) => contract.id === id)!;
  world.road.contracts = [];
  return souls.slice(0, Math.max(1, statOf(world, 'cargo')));
}
