import { TRIAL, WAITING } from '../../data/trial/numbers';
import type { Waiter } from '../../ecs/road/state';
import { layTiles, tilesOf, type TileRow } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { sameSpot } from '../../rules/squares';
import { hearingOf } from '../road/judgement';
import { rulerSquare, runOf } from '../road/situation';
import { gain } from '../ruler/purses';
import { addTally, tally } from '../ruler/tallies';
import { statOf } from '../stats';
import { rulingOn } from './record';

/* Those who wait on the ruler's road: a witness, a villain set free, a grateful soul. Placing them draws no number. */

export function waiterOn(world: World, spot: Spot): Waiter | undefined {
  return world.road.run?.waiters.find((waiter) => sameSpot(waiter, spot));
}

/** An open tile ahead, off the lanes. One beside a chest comes first, so that a nudge must choose between the two. */
function openTileAhead(world: World): Spot | undefined {
  const { route, place } = rulerSquare(world);
  const road = tilesOf(world, world.parties.ruler).filter((tile) => tile.route === route && !tile.lane);
  const open = road.filter(
    (tile) => tile.kind === 'plain' && tile.place >= place + WAITING.nearest && !waiterOn(world, tile),
  );
  const isByAChest = (tile: TileRow): boolean =>
    tile.place <= place + WAITING.furthest &&
    road.some((other) => other.kind === 'chest' && Math.abs(other.place - tile.place) === 1);
  const tile = open.find(isByAChest) ?? open.at(0);
  return tile && { route, lane: null, place: tile.place };
}

function sendAhead(world: World, who: Omit<Waiter, keyof Spot>): Spot | undefined {
  const spot = openTileAhead(world);
  if (spot) runOf(world).waiters.push({ ...who, ...spot });
  return spot;
}

function dismiss(world: World, waiter: Waiter): void {
  runOf(world).waiters = runOf(world).waiters.filter((each) => each !== waiter);
}

/** As a contract begins. Witnesses come from the second trial on, and only to a ruler who hears the cases. */
export function postWaiters(world: World): void {
  if (tally(world, 'judgements') > 0 && world.road.clerk === 'off')
    sendAhead(world, { role: 'witness', life: null, moves: statOf(world, 'witnessWaits') - 1 });
  for (const role of ['friend', 'foe'] as const) {
    const life = world.road.docket.find(({ returns }) => returns === role)?.life;
    const spot = life && sendAhead(world, { role, life, moves: 0 });
    if (!spot || role === 'friend') continue;
    const deal = tilesOf(world, world.parties.ruler);
    layTiles(
      world,
      world.parties.ruler,
      deal.map((tile) => (sameSpot(tile, spot) ? { ...tile, kind: 'fight' } : tile)),
    );
  }
}

function hearWitness(world: World): void {
  const hearing = { ...hearingOf(world), witnessed: true };
  runOf(world).hearing = hearing;
  addTally(world, 'witnesses');
  world.emit({ type: 'witnessHeard', life: hearing.life });
}

function endReturn(world: World, life: string): void {
  const ruling = rulingOn(world, life);
  if (ruling) ruling.returns = null;
}

/** A witness must be landed on, and goes on ahead if passed. A grateful soul cannot be missed. */
export function meetWaiters(world: World, spot: Spot): void {
  for (const waiter of [...runOf(world).waiters]) {
    const { role, life, moves } = waiter;
    if (role === 'foe' || (waiter.route === spot.route && waiter.place > spot.place)) continue;
    dismiss(world, waiter);
    if (role === 'friend') {
      endReturn(world, life!);
      addTally(world, 'thanks');
      world.emit({ type: 'thanked', life: life! });
    } else if (sameSpot(waiter, spot)) hearWitness(world);
    else if (moves > 0) sendAhead(world, { role, life, moves: moves - 1 });
  }
}

/** The villain who leads the fight on the ruler's tile, if one does. */
export function foeHere(world: World): Waiter | undefined {
  const waiter = waiterOn(world, rulerSquare(world));
  return waiter?.role === 'foe' ? waiter : undefined;
}

/** After a fight is won. A villain who is not beaten waits again on the next run. */
export function recapture(world: World): void {
  const foe = foeHere(world);
  if (!foe) return;
  dismiss(world, foe);
  endReturn(world, foe.life!);
  world.emit({ type: 'recaptured', life: foe.life! });
  gain(world, 'yinde', TRIAL.recaptureYinde, 'loot');
}
