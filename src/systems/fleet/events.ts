import { COURIER, PHASE } from '../../data/fleet/couriers';
import { TRAP } from '../../data/road/numbers';
import { MET, type Transport } from '../../ecs/fleet/components';
import { push, type Worklist } from '../../ecs/fleet/depot';
import type { World } from '../../ecs/world';
import { placeAfter } from '../../rules/board';
import { ANY_GHOST, FATES_BY_MANNER, NO_FIGHT, type Fate } from '../../rules/fleet/fates';
import { eventOn, type Ground } from '../../rules/fleet/grounds';
import { LANDING, ROAD_LENGTHS, STRETCH_AT, tileIndex } from '../../rules/fleet/tiles';
import { luckyChance } from '../../rules/odds';
import { stepStream, unitOf } from '../../rules/random';
import { findLoot, gainSoul, loseSouls } from './trips';

/** The next number in [0, 1) of a courier's own stream. */
export function drawFor(stream: Int32Array, courier: number): number {
  return unitOf((stream[courier] = stepStream(stream[courier])));
}

export function groundUnder(grounds: Ground[], { route, lane, place }: Transport, courier: number): Ground {
  return grounds[STRETCH_AT[tileIndex(route[courier], lane[courier], place[courier])]];
}

/** A fight ends the turn. Its first round is the courier's next. */
function beginFight(world: World, courier: number, ghost: number): void {
  const { Transport } = world.components;
  const ground = groundUnder(world.depot.grounds!, Transport, courier);
  const draw = drawFor(Transport.stream, courier) * ground.ghosts.length;
  const kind = ghost === ANY_GHOST ? ground.ghosts[draw | 0] : ghost;
  const foe = ground.foes[kind];
  Transport.phase[courier] = PHASE.fighting;
  Transport.foe[courier] = kind;
  Transport.foeHealth[courier] = foe.health;
  // What is left of the draw, once it has named the ghost, is as even as a new one.
  Transport.foeStep[courier] = (draw - (draw | 0)) * foe.acts.length;
  Transport.stance[courier] = 0;
  world.fleet.fights.total++;
}

function befall(world: World, courier: number, fate: Fate, ground: Ground): void {
  const { stream, phase, route, place, stamina, health, boost, delay, loot } = world.components.Transport;
  findLoot(loot, courier, fate.coins + Math.round(fate.loot * ground.loot));
  stamina[courier] = Math.max(0, Math.min(COURIER.stamina, stamina[courier] + fate.stamina));
  health[courier] = Math.max(
    1,
    Math.min(ground.fullHealth, health[courier] + Math.round(fate.heal * ground.fullHealth)),
  );
  place[courier] = placeAfter(place[courier], fate.step, ROAD_LENGTHS[route[courier]]);
  boost[courier] += fate.boost;
  delay[courier] += fate.delay;
  if (fate.cargo > 0) gainSoul(world, courier);
  else if (fate.cargo < 0) loseSouls(world, courier, 1);
  if (phase[courier] !== PHASE.walking) return;
  if (fate.fight !== NO_FIGHT) beginFight(world, courier, fate.fight);
  else if (fate.gamble) {
    const won = drawFor(stream, courier) < luckyChance(fate.gamble, world.fleet.terms.luck);
    befall(world, courier, won ? fate.gamble.win : fate.gamble.lose, ground);
  }
}

function meetEvents(world: World, { items, size }: Worklist): void {
  const { Transport } = world.components;
  const { stream, phase, route, place, met } = Transport;
  const fates = world.fleet.orders.manner === 'bold' ? FATES_BY_MANNER.bold : FATES_BY_MANNER.careful;
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    const ground = groundUnder(world.depot.grounds!, Transport, courier);
    const event = eventOn(ground, drawFor(stream, courier));
    met[courier] = MET.event + event;
    befall(world, courier, fates[event], ground);
    const carriedToTheEnd =
      place[courier] === ROAD_LENGTHS[route[courier]] && phase[courier] === PHASE.walking;
    if (carriedToTheEnd) push(world.depot.byLanding[LANDING.end], courier);
  }
  world.fleet.events.total += size;
}

function meetGhosts(world: World, { items, size }: Worklist): void {
  for (let at = 0; at < size; at++) {
    world.components.Transport.met[items[at]] = MET.ghost;
    beginFight(world, items[at], ANY_GHOST);
  }
}

function openChests(world: World, { items, size }: Worklist): void {
  const { Transport } = world.components;
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    Transport.met[courier] = MET.chest;
    findLoot(Transport.loot, courier, groundUnder(world.depot.grounds!, Transport, courier).chest);
  }
}

function springTraps(world: World, { items, size }: Worklist): void {
  const { Transport } = world.components;
  const { stream, stamina, met } = Transport;
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    const { cursed, guarded } = groundUnder(world.depot.grounds!, Transport, courier);
    met[courier] = MET.trap;
    stamina[courier] = Math.max(0, stamina[courier] - TRAP.stamina);
    if (cursed || (!guarded && drawFor(stream, courier) < TRAP.soulChance)) loseSouls(world, courier, 1);
  }
}

/** Sets off the tiles that the latest roll landed on. Those who reached the end wait for the crossings. */
export function setOffTiles(world: World): void {
  const { byLanding } = world.depot;
  if (byLanding[LANDING.event].size > 0) meetEvents(world, byLanding[LANDING.event]);
  if (byLanding[LANDING.fight].size > 0) meetGhosts(world, byLanding[LANDING.fight]);
  if (byLanding[LANDING.chest].size > 0) openChests(world, byLanding[LANDING.chest]);
  if (byLanding[LANDING.trap].size > 0) springTraps(world, byLanding[LANDING.trap]);
  for (let landing: number = LANDING.plain; landing < LANDING.end; landing++) byLanding[landing].size = 0;
}
