import { count, gain } from '../../data/effects';
import { TURN_TICKS } from '../../data/fleet/couriers';
import { CROSSING_IDS, WRAITH, type CrossingId } from '../../data/fleet/stations';
import type { World } from '../../ecs/world';
import { challenge } from '../road/departure';
import { tally } from '../ruler/tallies';
import { tackleJams } from './jams';
import { waitOf } from './queues';

const PRIZE = [count('wraithsBeaten'), gain('yinde', WRAITH.merit), gain('reputation', WRAITH.reputation)];

function dismiss(world: World, id: CrossingId, beaten: boolean): void {
  Object.assign(world.fleet.stations[id], {
    wraithUntil: null,
    grudge: 0,
    calmUntil: world.fleet.clock + WRAITH.calmTicks,
  });
  world.emit({ type: 'wraithLeft', station: id, beaten });
}

/** Once a round: a long wait breeds a 厉鬼, and one that has had its time wanders off. */
export function stirWraiths(world: World): void {
  const { clock, stations, hunt } = world.fleet;
  if (!world.content.fleet.wraiths) return;
  for (const id of CROSSING_IDS) {
    const station = stations[id];
    if (station.wraithUntil !== null) {
      if (station.wraithUntil <= clock && hunt?.station !== id) dismiss(world, id, false);
      continue;
    }
    const brewing = clock >= station.calmUntil && waitOf(station) >= WRAITH.waitTurns;
    station.grudge = brewing ? station.grudge + TURN_TICKS : 0;
    if (station.grudge < WRAITH.brewTicks) continue;
    station.wraithUntil = clock + WRAITH.stayTicks;
    world.emit({ type: 'wraithRose', station: id });
  }
}

export function huntWraith(world: World, station: CrossingId): void {
  world.fleet.hunt = { station, beaten: tally(world, 'wraithsBeaten') };
  challenge(world, ['wraith'], PRIZE);
}

/** Once the ruler's fight is over, the wraith is gone if it was won. */
export function endHunt(world: World): void {
  const { fleet } = world;
  if (!fleet.hunt || world.road.run?.fight) return;
  if (tally(world, 'wraithsBeaten') > fleet.hunt.beaten) {
    dismiss(world, fleet.hunt.station, true);
    tackleJams(fleet);
  }
  fleet.hunt = null;
}
