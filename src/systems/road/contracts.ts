import { GRADES } from '../../data/ids';
import { LIVES } from '../../data/road/lives';
import { GRADE_DEFS } from '../../data/road/souls';
import type { Life } from '../../data/road/types';
import type { Passenger } from '../../ecs/road/state';
import { draw, type StreamId } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick, pickWeighted } from '../../rules/random';
import { figure } from '../figures';

/** A soul who is not already among `company`. `rarity` multiplies the weight of every grade above common. */
export function drawPassenger(
  world: World,
  stream: StreamId,
  company: readonly Passenger[],
  rarity = 1,
  lives: readonly Life[] = LIVES,
): Passenger {
  const others = lives.filter((life) => !company.some((soul) => soul.life === life.id));
  const weights = GRADES.map(
    (grade) => GRADE_DEFS[grade].weight * (grade === 'common' ? 1 : rarity * figure(world, 'rareSouls')),
  );
  return {
    life: pick(others.length > 0 ? others : lives, draw(world, stream)).id,
    grade: GRADES[pickWeighted(weights, draw(world, stream))],
  };
}

/** Between runs, keeps the board as full, and each contract as large, as the ruler's figures allow. */
export function topUpContracts(world: World): void {
  const { road } = world;
  if (road.run) return;
  while (road.contracts.length < Math.max(1, figure(world, 'contracts')))
    road.contracts.push({ id: road.nextContract++, souls: [] });
  for (const { souls } of road.contracts) {
    while (souls.length < Math.max(1, figure(world, 'cargo'))) {
      souls.push(
        drawPassenger(
          world,
          'contracts',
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
  return souls.slice(0, Math.max(1, figure(world, 'cargo')));
}
