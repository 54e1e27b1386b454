import type { DepthId } from '../../data/ids';
import { STAIRS, type StairsId } from '../../data/ventures/descent';
import { FLIGHT } from '../../data/ventures/numbers';
import type { Passenger } from '../../ecs/road/state';
import { draw } from '../../ecs/streams';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Count } from '../../rules/pieces/count';
import { squareAt } from '../../rules/squares';
import { applyEffects } from '../effects';
import { passengerFrom } from '../road/contracts';
import { setOut, undertake } from '../road/departure';
import { closeRun } from '../road/ending';
import { healthShare, runOf } from '../road/situation';
import { addTally } from '../ruler/tallies';
import { statOf } from '../stats';
import { addToCount } from '../travel/count';
import { floorAt, mended } from './plans';
import type { EntityId } from 'bitecs';
/* Going down to a floor, in the story or the Long Descent. */

/** Nobody picks these passengers, so none of them is Burdened, which would double the cost of every nudge. */
function passengersBelow(world: World): Passenger[] {
  const souls: Passenger[] = [];
  const lives = world.content.lives.filter(({ trait }) => trait !== 'sinful');
  while (souls.length < statOf(world, 'cargo'))
    souls.push(passengerFrom(world, [draw(world, 'road'), draw(world, 'road')], souls, lives));
  return souls;
}

/** What the ruler brings down from the floor above. */
export interface Carried {
  health: number;
  count: Count;
  flight: number;
  haul: number;
}

export function carriedDown(world: World): Carried {
  const { run } = world.road;
  const none = { health: 1, count: { base: 0, mult: 0 }, flight: 0, haul: 0 };
  if (!run) return world.descent ? { ...none, health: mended(world, world.descent.health) } : none;
  const { base, mult } = run.receipt!.count;
  return {
    health: mended(world, healthShare(world)),
    count: { base: Math.floor(base * FLIGHT.keeps), mult: Math.floor(mult * FLIGHT.keeps) },
    flight: run.venture!.flight + 1,
    haul: run.venture!.haul,
  };
}

/** Puts what was carried down on a traveller who has just set out. */
export function bringDown(world: World, traveller: EntityId, { health, count }: Carried): void {
  const { Fighter, Traveller } = world.components;
  Fighter.health[traveller] = Math.max(1, Math.round(health * Fighter.health[traveller]));
  addToCount(Traveller.base, traveller, count.base);
  addToCount(Traveller.mult, traveller, count.mult);
}

/** From the receipt of the floor above, this goes on down with the haul still unpaid. */
export function descend(world: World, depth: DepthId, drinks: boolean, stairs?: StairsId): void {
  const [floor, carried] = [floorAt(world, depth), carriedDown(world)];
  if (world.road.run) {
    runOf(world).venture!.haul = 0;
    closeRun(world);
    addTally(world, 'wentDeeper');
  }
  if (stairs) world.descent!.stairs.push(stairs);
  const venture = { ...undertake(world, floor, drinks), flight: carried.flight, haul: carried.haul };
  setOut(world, squareAt('descent', null, floor.start ?? 0), passengersBelow(world), {
    errand: 'descent',
    depth,
    venture,
  });
  bringDown(world, rulerOf(world), carried);
  if (stairs) applyEffects(world, STAIRS[stairs].effects ?? [], 'events');
}
