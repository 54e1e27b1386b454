import { z } from 'zod';
import { COURIER, HIRING, PHASE } from '../data/fleet/couriers';
import { STATION_IDS } from '../data/fleet/stations';
import { GHOST_IDS, ROAD_IDS } from '../data/ids';
import type { Column } from '../ecs/fleet/components';
import { FIRST_COURIER, spawnCouriers } from '../ecs/fleet/couriers';
import { fleetSchema } from '../ecs/fleet/state';
import { amount } from '../ecs/schema';
import type { World } from '../ecs/world';
import { SaveError } from './error';
import { fleetFault } from './fleetFaults';
import { pack, unpack, type Packed } from './packing';
import { section } from './section';

/** The columns that decide what happens next, with the largest value of each. Null allows any 32 bits. */
const MOST = {
  stream: null,
  phase: PHASE.returning,
  errand: ROAD_IDS.length - 1,
  tile: 0xffff,
  cargo: COURIER.mostCargo,
  stamina: COURIER.stamina,
  health: 0xff,
  boost: COURIER.mostBoost,
  delay: 0xff,
  loot: 0xffff,
  foe: GHOST_IDS.length - 1,
  foeHealth: 0xffff,
  stance: 0xff,
  line: 2 * STATION_IDS.length - 1,
  ticket: null,
} satisfies Partial<Record<Column, number | null>>;
type SavedColumn = keyof typeof MOST;
const SAVED = Object.keys(MOST) as [SavedColumn, ...SavedColumn[]];

const columnsSchema = z.record(z.enum(SAVED), z.object({ bits: amount.max(32), data: z.string() }));

function fault(field: string, problem: string): SaveError {
  return new SaveError('badField', { field: `fleet.${field}`, problem });
}

function writeColumns({ depot, components }: World): Record<SavedColumn, Packed> {
  const values = new Int32Array(depot.count);
  const packed = SAVED.map((name) => {
    values.set(components.Transport[name].subarray(FIRST_COURIER, FIRST_COURIER + depot.count));
    return [name, pack(values)];
  });
  return Object.fromEntries(packed) as Record<SavedColumn, Packed>;
}

function readColumn({ depot: { count }, components }: World, name: SavedColumn, packed: Packed): void {
  const [values, most] = [unpack(packed, count), MOST[name]];
  if (!values) throw fault(`columns.${name}`, `it does not hold ${count} couriers`);
  if (most !== null && values.some((value) => value >>> 0 > most))
    throw fault(`columns.${name}`, `a value is over ${most}`);
  components.Transport[name].set(values, FIRST_COURIER);
}

export const fleet = section({
  schema: fleetSchema.extend({ couriers: amount, columns: columnsSchema }),
  write: (world) => ({ ...world.fleet, couriers: world.depot.count, columns: writeColumns(world) }),
  read(world, { couriers, columns, ...state }): void {
    // Not in the schema, which a Lab's million must pass to be hashed.
    if (couriers > HIRING.most) throw fault('couriers', `a fleet has at most ${HIRING.most}`);
    world.fleet = state;
    spawnCouriers(world, couriers);
    for (const name of SAVED) readColumn(world, name, columns[name]);
    world.components.Transport.turnedAt.fill(state.clock);
    const found = fleetFault(world);
    if (found) throw fault(...found);
  },
});
