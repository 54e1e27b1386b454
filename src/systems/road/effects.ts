import type { RoadEffect } from '../../data/effects';
import { allEnemies } from '../../ecs/road/enemies';
import { drawsOf } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { beginFight, ghostsOf } from '../combat/muster';
import { wound } from '../combat/strikes';
import { figure } from '../figures';
import { gain } from '../ruler/purses';
import { addSoul, loseSoul } from './cargo';
import { burnIncense } from './incense';
import { breakTile } from './mending';
import { here } from './situation';
import { walk } from './walking';

/** The points of health in a share of it. Healing is as strong as the pill shop makes it. */
export function healthFrom(world: World, share: number): number {
  return share * (share > 0 ? figure(world, 'healing') : 1) * figure(world, 'maxHealth');
}

export function applyRoadEffect(world: World, effect: RoadEffect): void {
  const { run } = world.road;
  if (!run || run.phase === 'receipt') return;
  switch (effect.type) {
    case 'cargo':
      return effect.change > 0 ? addSoul(world) : loseSoul(world, 'fled');
    case 'step':
      return walk(world, effect.tiles, true);
    case 'boost':
      run.boost += effect.pips;
      return;
    case 'burn':
      return burnIncense(world, effect.turns);
    case 'heal':
      return void gain(world, 'health', healthFrom(world, effect.share), 'events');
    case 'blast':
      return allEnemies(world).forEach((enemy) =>
        wound(world, enemy, effect.power * figure(world, 'attack'), { by: 'talisman' }),
      );
    case 'fight':
      return beginFight(world, effect.enemies ?? ghostsOf(run.route, drawsOf(world, 'road')), effect.prize);
    case 'break':
      return breakTile(world, here(world));
    case 'event':
      run.event = effect.event;
      return;
  }
}
