import { COURIER, PHASE } from '../../data/fleet/couriers';
import { TRAP } from '../../data/road/numbers';
import { MET } from '../../ecs/fleet/components';
import { clear, LANDED, sizeOf } from '../../ecs/fleet/worklists';
import type { World } from '../../ecs/world';
import { ANY_GHOST, FATES_BY_MANNER, NO_FIGHT, type Fate } from '../../rules/fleet/fates';
import { eventOn, groundAt, type Ground } from '../../rules/fleet/grounds';
import { isAtEnd, LANDING, tileAfter } from '../../rules/fleet/tiles';
import { luckyChance } from '../../rules/odds';
import { drawFor, findLoot, gainSoul, loseSouls } from './trips';

/** A fight ends the turn. Its first round is the courier's next. */
function beginFight(world: World, courier: number, ground: Ground, ghost: number): void {
  const { stream, phase, foe, foeHealth, stance } = world.components.Transport;
  const draw = drawFor(stream, courier) * ground.ghosts.length;
  const kind = ghost === ANY_GHOST ? ground.ghosts[draw | 0] : ghost;
  const { health, cycle } = ground.foes[kind];
  phase[courier] = PHASE.fighting;
  foe[courier] = kind;
  foeHealth[courier] = health;
  // What is left of the draw, once it has named the ghost, is as even as a new one.
  stance[courier] = (draw - (draw | 0)) * cycle;
  world.fleet.fights.total++;
}

/** A rare call is not inlined, and so must not return a fraction: that would be allocated. */
function wins(
  stream: Int32Array,
  courier: number,
  gamble: { odds: number; perLuck: number },
  luck: number,
): boolean {
  return drawFor(stream, courier) < luckyChance(gamble, luck);
}

/** The rarer parts of a fate, kept out of the loop that every event goes through. */
function twist(world: World, courier: number, fate: Fate, ground: Ground): void {
  const { phase, tile, health } = world.components.Transport;
  const healed = health[courier] + Math.round(fate.heal * ground.fullHealth);
  health[courier] = Math.max(1, Math.min(ground.fullHealth, healed));
  tile[courier] = tileAfter(tile[courier], fate.step);
  if (fate.cargo > 0) gainSoul(world, courier);
  else if (fate.cargo < 0) loseSouls(world, courier, 1);
  if (phase[courier] !== PHASE.walking) return;
  const { items, ends } = world.depot.work;
  if (isAtEnd(tile[courier])) items[ends[LANDED + LANDING.end]++] = courier;
  else if (fate.fight !== NO_FIGHT) beginFight(world, courier, ground, fate.fight);
}

function meetEvents(world: World, list: number): void {
  const { stream, tile, stamina, boost, delay, loot, met } = world.components.Transport;
  const {
    grounds,
    work: { items, ends, room },
  } = world.depot;
  const { orders, terms } = world.fleet;
  const fates = orders.manner === 'bold' ? FATES_BY_MANNER.bold : FATES_BY_MANNER.careful;
  for (let at = list * room, end = ends[list]; at < end; at++) {
    const courier = items[at];
    const ground = groundAt(grounds!, tile[courier]);
    const event = eventOn(ground, drawFor(stream, courier));
    let fate = fates[event];
    while (fate.gamble)
      fate = wins(stream, courier, fate.gamble, terms.luck) ? fate.gamble.win : fate.gamble.lose;
    met[courier] = MET.event + event;
    findLoot(loot, courier, (fate.coins + fate.loot * ground.loot) | 0);
    stamina[courier] = Math.max(0, Math.min(COURIER.stamina, stamina[courier] + fate.stamina));
    boost[courier] = Math.min(COURIER.mostBoost, boost[courier] + fate.boost);
    delay[courier] += fate.delay;
    if (fate.twists) twist(world, courier, fate, ground);
  }
  world.fleet.events.total += sizeOf(world.depot.work, list);
}

function meetGhosts(world: World, list: number): void {
  const { tile, met } = world.components.Transport;
  const {
    grounds,
    work: { items, ends, room },
  } = world.depot;
  for (let at = list * room, end = ends[list]; at < end; at++) {
    const courier = items[at];
    met[courier] = MET.ghost;
    beginFight(world, courier, groundAt(grounds!, tile[courier]), ANY_GHOST);
  }
}

function openChests(world: World, list: number): void {
  const { tile, loot, met } = world.components.Transport;
  const {
    grounds,
    work: { items, ends, room },
  } = world.depot;
  for (let at = list * room, end = ends[list]; at < end; at++) {
    const courier = items[at];
    met[courier] = MET.chest;
    findLoot(loot, courier, groundAt(grounds!, tile[courier]).chest);
  }
}

function springTraps(world: World, list: number): void {
  const { stream, tile, stamina, met } = world.components.Transport;
  const {
    grounds,
    work: { items, ends, room },
  } = world.depot;
  for (let at = list * room, end = ends[list]; at < end; at++) {
    const courier = items[at];
    const { cursed, guarded } = groundAt(grounds!, tile[courier]);
    met[courier] = MET.trap;
    stamina[courier] = Math.max(0, stamina[courier] - TRAP.stamina);
    if (cursed || (!guarded && drawFor(stream, courier) < TRAP.soulChance)) loseSouls(world, courier, 1);
  }
}

/** Sets off the tiles that the latest roll landed on. Those who reached the end are left to the crossings. */
export function setOffTiles(world: World): void {
  const { work } = world.depot;
  if (sizeOf(work, LANDED + LANDING.event) > 0) meetEvents(world, LANDED + LANDING.event);
  if (sizeOf(work, LANDED + LANDING.fight) > 0) meetGhosts(world, LANDED + LANDING.fight);
  if (sizeOf(work, LANDED + LANDING.chest) > 0) openChests(world, LANDED + LANDING.chest);
  if (sizeOf(work, LANDED + LANDING.trap) > 0) springTraps(world, LANDED + LANDING.trap);
  clear(work, LANDED + LANDING.plain, LANDED + LANDING.trap);
}
