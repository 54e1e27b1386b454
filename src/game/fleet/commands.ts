import { z } from 'zod';
import { amount } from '../../data/content/language';
import { HIRING, HIRING_NEEDS } from '../../data/fleet/couriers';
import { CROSSING_IDS, STATIONS } from '../../data/fleet/stations';
import { courierCount } from '../../ecs/fleet/couriers';
import { hiringCost } from '../../rules/fleet/capacity';
import { hire } from '../../systems/fleet/hiring';
import { huntWraith } from '../../systems/fleet/wraiths';
import { phaseOf } from '../../systems/road/situation';
import { pay } from '../../systems/ruler/purses';
import { command } from '../command';
import { cannotPay, lacks, refusal } from '../refusal';
import { ORDER_COMMANDS } from './orders';

const hireCouriers = command(
  'hire',
  { count: amount.min(1) },
  {
    refuse(world, { count }) {
      const room = HIRING.most - courierCount(world);
      if (count > room) return refusal('fleetFull', { limit: HIRING.most, room });
      return (
        lacks(world, HIRING_NEEDS) ?? cannotPay(world, { coins: hiringCost(courierCount(world), count) })
      );
    },
    run(world, { count }): void {
      pay(world, { coins: hiringCost(courierCount(world), count) }, 'fleet');
      hire(world, count);
    },
    offers: () => HIRING.lots.map((count) => ({ count })),
  },
);

const fightWraith = command(
  'fightWraith',
  { station: z.enum(CROSSING_IDS) },
  {
    refuse(world, { station }) {
      if (world.fleet.stations[station].wraithUntil === null)
        return refusal('noWraith', { crossing: STATIONS[station].name });
      const phase = phaseOf(world);
      const free = phase === 'contract' || (phase === 'roll' && !world.road.run?.depth);
      return free ? undefined : refusal('handsFull');
    },
    run: (world, { station }) => huntWraith(world, station),
    offers: () => CROSSING_IDS.map((station) => ({ station })),
  },
);

export const FLEET_COMMANDS = [hireCouriers, fightWraith, ...ORDER_COMMANDS];
