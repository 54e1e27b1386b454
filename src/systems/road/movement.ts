import type { World } from '../../ecs/world';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { proceed } from './flow';
import { setOffTile } from './landing';
import { nudgeCost, runOf } from './situation';
import { nextJunction, walk } from './walking';

/** Asks for whatever a roll still needs, first a way at each junction it passes and then a nudge, and then plays it. */
export function playMove(world: World): void {
  const run = runOf(world);
  const { pips, nudge } = run.move!;
  const tiles = pips + (nudge ?? 0);
  if (run.place + tiles > (nextJunction(world)?.at ?? Infinity)) run.phase = 'fork';
  else if (nudge === null) run.phase = 'land';
  else {
    walk(world, tiles, false);
    setOffTile(world);
    proceed(world);
  }
}

/** 挪步: one tile short (-1), one long (1), or as rolled (0). */
export function land(world: World, nudge: number): void {
  runOf(world).move!.nudge = nudge;
  if (nudge !== 0) {
    gain(world, 'stamina', -nudgeCost(world), 'events');
    addTally(world, 'nudges');
  }
  playMove(world);
}
