import type { EntityId } from 'bitecs';
import { z } from 'zod';
import { contentId, rewardSchema } from '../data/content/language';
import { COURIER } from '../data/fleet/couriers';
import { STATION_IDS } from '../data/fleet/stations';
import { LANE_IDS, ROAD_IDS, type RoadId } from '../data/ids';
import { COMBAT, DICE } from '../data/road/numbers';
import { PHASE, PHASE_NAMES, PLENTY, TRAVELLERS } from '../data/road/travellers';
import type { Components } from '../ecs/components';
import { couriersOf } from '../ecs/fleet/couriers';
import { MOST_IN_COLUMN, NOBODY, STANCE } from '../ecs/travel/components';
import { enlistEnemy, prizeIndex, stockEnemies } from '../ecs/travel/enemies';
import { TRAIL } from '../ecs/travel/trail';
import type { World } from '../ecs/world';
import { SQUARE, squareAt, SQUARES, type Square } from '../rules/squares';
import {
  fleetError,
  gather,
  namedSchema,
  packedSchema,
  packNamed,
  unpackNamed,
  unpackUpTo,
  type Column,
} from './columns';
import { readSheet, sheetSchema, writeSheet } from './enemies';
import { pack, type Packed } from './packing';

/* The couriers and their enemies, column by column. Whatever content or code numbers is saved by its name. */

const { mostCargo, mostBoost } = TRAVELLERS.courier;

type Numbers = Record<string, [column: (components: Components) => Column, most: number | null]>;

/** The columns of plain numbers that decide what happens next, with the largest value of each. */
const COURIER_NUMBERS = {
  stamina: [({ Traveller }): Column => Traveller.stamina, COURIER.stamina],
  cargo: [({ Traveller }): Column => Traveller.cargo, mostCargo],
  loot: [({ Traveller }): Column => Traveller.loot, MOST_IN_COLUMN],
  turns: [({ Traveller }): Column => Traveller.turns, PLENTY],
  faces: [({ Dice }): Column => Dice.faces, null],
  chances: [({ Dice }): Column => Dice.chances, null],
  rolls: [({ Dice }): Column => Dice.rolls, DICE.rollsPerTurn],
  face: [({ Dice }): Column => Dice.face, DICE.faces],
  boost: [({ Dice }): Column => Dice.boost, mostBoost],
  health: [({ Fighter }): Column => Fighter.health, MOST_IN_COLUMN],
  round: [({ Fighter }): Column => Fighter.step, PLENTY],
  poised: [({ Fighter }): Column => Fighter.stance, STANCE.poised],
  line: [({ Courier }): Column => Courier.line, 2 * STATION_IDS.length - 1],
  ticket: [({ Courier }): Column => Courier.ticket, null],
  /** Counts the enemies that a fight has had, which a piece may ask about. */
  nextEnemy: [({ Fighter }): Column => Fighter.number, 0xffff],
  ...TRAIL,
} satisfies Numbers;

const ENEMY_NUMBERS = {
  health: [({ Fighter }): Column => Fighter.health, MOST_IN_COLUMN],
  step: [({ Fighter }): Column => Fighter.step, 0xffff],
  stance: [({ Fighter }): Column => Fighter.stance, STANCE.shielded],
} satisfies Numbers;

function shapeOf<Name extends string>(numbers: Record<Name, unknown>): Record<Name, typeof packedSchema> {
  return Object.fromEntries(Object.keys(numbers).map((name) => [name, packedSchema])) as Record<
    Name,
    typeof packedSchema
  >;
}

const courseSchema = z.object({
  route: z.enum(ROAD_IDS),
  lane: z.enum(LANE_IDS).nullable(),
  pastTurnOff: z.boolean(),
});

export const couriersSchema = z.object({
  columns: z.object({
    ...shapeOf(COURIER_NUMBERS),
    phase: namedSchema(z.enum(PHASE_NAMES.slice(0, PHASE.returning + 1))),
    road: namedSchema(z.enum(ROAD_IDS)),
    course: namedSchema(courseSchema),
    place: packedSchema,
    event: namedSchema(contentId().nullable()),
    prize: namedSchema(z.array(rewardSchema)),
    /** How many of `enemies`, taken in order, each courier is fighting. */
    enemies: packedSchema,
  }),
  enemies: z.object({ ...shapeOf(ENEMY_NUMBERS), sheet: namedSchema(sheetSchema) }),
});
export type SavedCouriers = z.infer<typeof couriersSchema>;

function writeNumbers<Name extends string>(
  world: World,
  numbers: Record<Name, Numbers[string]>,
  entities: Int32Array,
): Record<Name, Packed> {
  // One array serves every column: a megabyte of them for each save would bring on full collections.
  const values = new Int32Array(entities.length);
  const packed = Object.entries<Numbers[string]>(numbers).map(([name, [column]]) => [
    name,
    pack(gather(column(world.components), entities, values)),
  ]);
  return Object.fromEntries(packed) as Record<Name, Packed>;
}

function scatter(column: Column, entities: ArrayLike<EntityId>, values: Int32Array): void {
  values.forEach((value, at) => (column[entities[at]] = value));
}

function readNumbers(
  world: World,
  numbers: Numbers,
  entities: ArrayLike<EntityId>,
  saved: Record<string, Packed>,
  within: string,
): void {
  for (const [name, [column, most]] of Object.entries(numbers)) {
    scatter(
      column(world.components),
      entities,
      unpackUpTo(saved[name], entities.length, most, `${within}.${name}`),
    );
  }
}

export function courseOf(square: number): z.infer<typeof courseSchema> {
  const { route, lane, pastTurnOff } = SQUARES[square];
  return { route: route as RoadId, lane, pastTurnOff };
}

/** Every courier's enemies in one list, and how many each has. */
function enemiesBefore(next: Int32Array, couriers: Int32Array): { enemies: Int32Array; counts: Int32Array } {
  const enemies: EntityId[] = [];
  const counts = new Int32Array(couriers.length);
  for (let seat = 0; seat < couriers.length; seat++) {
    for (let enemy = next[couriers[seat]]; enemy !== NOBODY; enemy = next[enemy]) {
      enemies.push(enemy);
      counts[seat]++;
    }
  }
  return { enemies: new Int32Array(enemies), counts };
}

export function writeCouriers(world: World): SavedCouriers {
  const { Traveller, Fighter, Enemy, Courier } = world.components;
  const couriers = new Int32Array(couriersOf(world));
  const squares = gather(Traveller.square, couriers);
  const { enemies, counts } = enemiesBefore(Fighter.next, couriers);
  return {
    columns: {
      ...writeNumbers(world, COURIER_NUMBERS, couriers),
      phase: packNamed(gather(Traveller.phase, couriers), (phase) => PHASE_NAMES[phase]),
      road: packNamed(gather(Courier.road, couriers), (road) => ROAD_IDS[road]),
      course: packNamed(squares, courseOf),
      place: pack(gather(SQUARE.place, squares)),
      event: packNamed(
        gather(Traveller.event, couriers),
        (event) => world.content.events[event - 1]?.id ?? null,
      ),
      prize: packNamed(gather(Fighter.prize, couriers), (prize) => [...world.enemyPool.prizes[prize]]),
      enemies: pack(counts),
    },
    enemies: {
      ...writeNumbers(world, ENEMY_NUMBERS, enemies),
      sheet: packNamed(gather(Enemy.sheet, enemies), (sheet) => writeSheet(world.enemyPool.sheets[sheet])),
    },
  };
}

function readSquares({ course, place }: SavedCouriers['columns'], count: number): Int32Array {
  const starts = unpackNamed(course, count, 'columns.course', ({ route, lane, pastTurnOff }) =>
    squareAt(route, lane, 0, pastTurnOff),
  );
  return unpackUpTo(place, count, PLENTY, 'columns.place').map((tiles, seat) => {
    const start = SQUARES[starts[seat]] as Square | undefined;
    if (!start || tiles > Math.min(start.toEnd, start.toJunction))
      throw fleetError('columns.place', 'a courier is off the road');
    return start.index + tiles;
  });
}

function readEnemies(world: World, { columns, enemies: saved }: SavedCouriers): void {
  const couriers = couriersOf(world);
  const counts = unpackUpTo(columns.enemies, couriers.length, COMBAT.mostEnemies, 'columns.enemies');
  const total = counts.reduce((sum, count) => sum + count, 0);
  const sheets = unpackNamed(saved.sheet, total, 'enemies.sheet', (sheet, field) =>
    readSheet(world, sheet, field),
  );
  stockEnemies(world, total);
  const enemies: EntityId[] = [];
  counts.forEach((count, seat) => {
    world.components.Fighter.number[couriers[seat]] = 1;
    for (let made = 0; made < count; made++)
      enemies.push(enlistEnemy(world, couriers[seat], sheets[enemies.length]));
  });
  readNumbers(world, ENEMY_NUMBERS, enemies, saved, 'enemies');
}

/** Fills the couriers that have just been spawned. An open event that the content no longer has is walked past. */
export function readCouriers(world: World, saved: SavedCouriers): void {
  readEnemies(world, saved);
  const { columns } = saved;
  const { Traveller, Fighter, Courier } = world.components;
  const couriers = couriersOf(world);
  const count = couriers.length;
  const eventCode = (id: string | null): number => {
    const event = id === null ? undefined : world.content.eventById.get(id);
    return event?.options ? event.index + 1 : 0;
  };
  readNumbers(world, COURIER_NUMBERS, couriers, columns, 'columns');
  scatter(
    Traveller.phase,
    couriers,
    unpackNamed(columns.phase, count, 'columns.phase', (phase) => PHASE[phase]),
  );
  scatter(
    Courier.road,
    couriers,
    unpackNamed(columns.road, count, 'columns.road', (road) => ROAD_IDS.indexOf(road)),
  );
  scatter(Traveller.square, couriers, readSquares(columns, count));
  scatter(Traveller.event, couriers, unpackNamed(columns.event, count, 'columns.event', eventCode));
  scatter(
    Fighter.prize,
    couriers,
    unpackNamed(columns.prize, count, 'columns.prize', (prize) => prizeIndex(world, prize)),
  );
}
