import type { EntityId } from 'bitecs';
import { COURIER_LANES, LANE_WHIM } from '../../data/fleet/orders';
import type { RoadId, RouteId } from '../../data/ids';
import type { Orders } from '../../ecs/fleet/state';
import { NOBODY, STANCE } from '../../ecs/travel/components';
import { intentIndex } from '../../ecs/travel/enemies';
import { squareOf, type Pilot } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { NUMBERED_ACTS } from '../../rules/combat';
import type { NumberedEvent } from '../../rules/content';
import { rankOptions } from '../../rules/fleet/options';
import { LOST_FOREST } from '../../rules/fleet/postings';
import { unitOf } from '../../rules/random';
import { BRANCH, TURN_OFF, type Way } from '../../rules/squares';

/* What a courier decides where the ruler would be asked. */

function laneOrder({ lanes }: Orders, route: RouteId): Orders['lanes'][RoadId] {
  if (route === 'yellowSprings') return lanes.yellowSprings;
  return route === 'lostForest' ? lanes.lostForest : lanes.rebirthRoad;
}

/** A whim reads the courier's die without rolling it, so choosing changes no draw. */
export function wayByOrders(world: World, courier: EntityId): Way {
  const { route, pastTurnOff } = squareOf(world, courier);
  if (!pastTurnOff) return world.components.Courier.road[courier] === LOST_FOREST ? BRANCH : TURN_OFF.from;
  const order = laneOrder(world.fleet.orders, route);
  if (order !== 'any') return order;
  const whim = unitOf(~world.components.Dice.faces[courier]);
  return COURIER_LANES[Number(whim >= LANE_WHIM[0]) + Number(whim >= LANE_WHIM[0] + LANE_WHIM[1])];
}

/** The best that it has the stamina for, by the fleet's manner. Every event has one that is free. */
export function optionByOrders(world: World, courier: EntityId, event: NumberedEvent): number {
  const ranked = (world.fleetCache.options[event.index] ??= rankOptions(event, world.fleet.orders.manner));
  let rank = 0;
  while (ranked[rank].stamina > world.components.Traveller.stamina[courier]) rank++;
  return ranked[rank].option;
}

/** It guards against what would take a soul, but never twice running, so that a fight always ends. */
function guardsByOrders(world: World, courier: EntityId): boolean {
  const { next, stance } = world.components.Fighter;
  if (stance[courier] & STANCE.poised) return false;
  for (let enemy = next[courier]; enemy !== NOBODY; enemy = next[enemy]) {
    if (NUMBERED_ACTS[intentIndex(world, enemy)].takesSoul) return true;
  }
  return false;
}

export const BY_ORDERS: Pilot = {
  sleeves: () => false,
  way: wayByOrders,
  nudge: () => 0,
  option: optionByOrders,
  guards: guardsByOrders,
};
