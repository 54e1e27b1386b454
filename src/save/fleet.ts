import { amount } from '../data/content/language';
import { HIRING } from '../data/fleet/couriers';
import { courierCount, spawnCouriers } from '../ecs/fleet/couriers';
import { fleetSchema } from '../ecs/fleet/state';
import { fleetError } from './columns';
import { couriersSchema, readCouriers, writeCouriers } from './couriers';
import { fleetFault } from './fleetFaults';
import { section } from './section';

/** Not in the schema, which a sandbox's million must pass to be hashed. */
export function checkFleetSize(couriers: number): void {
  if (couriers > HIRING.most) throw fleetError('couriers', `a fleet has at most ${HIRING.most}`);
}

export const fleet = section({
  schema: fleetSchema.extend({ couriers: amount, ...couriersSchema.shape }),
  write: (world) => ({ ...world.fleet, couriers: courierCount(world), ...writeCouriers(world) }),
  read(world, { couriers, columns, enemies, ...state }): void {
    checkFleetSize(couriers);
    world.fleet = state;
    spawnCouriers(world, couriers);
    readCouriers(world, { columns, enemies });
    world.components.Courier.turnedAt.fill(state.clock);
    const found = fleetFault(world);
    if (found) throw fleetError(...found);
  },
});
