import { COURIER, PHASE } from '../../data/fleet/couriers';
import { MET } from '../../ecs/fleet/components';
import { sizeOf } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';
import { blowShare, strikePower } from '../../rules/combat';
import { groundAt } from '../../rules/fleet/grounds';
import { drawFor, findLoot, loseSouls } from './trips';

/** One round of every fight. The courier acts first, as the ruler does. */
export function fightRounds(world: World): void {
  const { stream, phase, tile, health, loot, foe, foeHealth, stance, met } = world.components.Transport;
  const {
    grounds,
    work: { items, ends, room },
  } = world.depot;
  for (let at = PHASE.fighting * room, end = ends[PHASE.fighting]; at < end; at++) {
    const courier = items[at];
    const ground = groundAt(grounds!, tile[courier]);
    const ghost = ground.foes[foe[courier]];
    const round = ghost.rounds[stance[courier]];

    const power = strikePower(ghost.hit, ground.critical, drawFor(stream, courier));
    const left = foeHealth[courier] - ((ground.force * round.force * power + 0.5) | 0);
    if (left <= 0) {
      findLoot(loot, courier, ground.kill);
      phase[courier] = PHASE.walking;
      met[courier] = MET.victory;
      continue;
    }
    foeHealth[courier] = left + round.summons * ghost.helper;
    stance[courier] = round.next;
    met[courier] = MET.round;

    const damage =
      Math.ceil(ghost.blow * round.blow * blowShare(ghost.dodge, ground.block, drawFor(stream, courier))) | 0;
    if (damage >= health[courier]) {
      loot[courier] >>= 1;
      met[courier] = MET.defeat;
      loseSouls(world, courier, COURIER.mostCargo);
    } else {
      health[courier] -= damage;
      if (ground.cursed && damage > 0) loseSouls(world, courier, 1);
    }
  }
  world.fleet.turns.total += sizeOf(world.depot.work, PHASE.fighting);
}
