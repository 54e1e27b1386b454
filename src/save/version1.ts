import { z } from 'zod';
import { amount, keyOf } from '../data/content/language';
import { ROUTES } from '../data/road/routes';
import { fleetSchema, type Fleet } from '../ecs/fleet/state';
import { newPieces } from '../ecs/pieces/state';
import { STANCE } from '../ecs/travel/components';
import { TRAIL_NAMES, type TrailName } from '../ecs/travel/trail';
import { conditionsFor, enemyUnder } from '../rules/conditions';
import type { Content } from '../rules/content';
import { seedStream } from '../rules/random';
import { BRANCH, squareAt, SQUARES, TURN_OFF, type Square } from '../rules/squares';
import { courierOutfit } from '../systems/travel/conditions';
import { checked } from './checked';
import { fleetError, packedSchema, packNamed, unpackUpTo } from './columns';
import { courseOf, type SavedCouriers } from './couriers';
import { named, type SavedSheet } from './enemies';
import { checkFleetSize } from './fleet';
import { pack, type Packed } from './packing';
import type { Fields } from './text/json';

/*
 * Version 1 had no pieces: its offers follow from its progress, and a run's new fields have defaults. Its fleet differs. A courier had one stream, picked its lane on setting out, and fought one
 * ghost that was three of its columns. These lists are that version's, and never change.
 */

const PHASES = [
  'reserve',
  'atGate',
  'atBridge',
  'atFerry',
  'walking',
  'fighting',
  'onBridge',
  'onFerry',
  'returning',
] as const;
const ROADS = ['yellowSprings', 'lostForest', 'rebirthRoad'] as const;
const LANES = ['official', 'wild', 'blood'] as const;

/** Each ghost in the order of its number, with the length of its cycle of acts. */
// prettier-ignore
const GHOSTS = Object.entries({
  hungryGhost: 3, hangedGhost: 3, drownedGhost: 4, headlessGhost: 1, paintedSkin: 3, foxSpirit: 3, jiangshi: 3, yaksha: 2,
  paperMan: 3, wisp: 2, tigerThrall: 3, mountainImp: 2, boneDemon: 3, rakshasa: 3, wraith: 3, hermit: 3,
});

/** A stance was the ghost's step, plus the length of its cycle for each place down this list. */
const AFTER = ['nothing', 'charge', 'shield', 'snatch'] as const;

/** The largest value of each column. Null allows any 32 bits. */
// prettier-ignore
const MOST = {
  stream: null, phase: PHASES.length - 1, errand: ROADS.length - 1, tile: 0xffff, cargo: 3, stamina: 100, health: 0xff, boost: 9,
  delay: 0xff, loot: 0xffff, foe: GHOSTS.length - 1, foeHealth: 0xffff, stance: 0xff, line: 5, ticket: null,
};
type Columns = Record<keyof typeof MOST, Int32Array>;

const oldSchema = fleetSchema.omit({ briefing: true }).extend({
  terms: fleetSchema.shape.briefing,
  couriers: amount,
  columns: z.record(keyOf(MOST), packedSchema),
});

/** A tile was two bits of road, two of lane and six of place. One who has not reached a junction will now be asked there. */
function squareFrom(tile: number, onTheWay: boolean): Square {
  const [route, lane, place] = [ROADS[tile >> 8], LANES[(tile >> 6) & 3], tile & 63];
  const chosen = SQUARES[squareAt(route, lane, place)] as Square | undefined;
  if (!chosen) throw fleetError('columns.tile', 'a courier is off the road');
  if (!onTheWay || place > ROUTES[route].forkAt!) return chosen;
  return SQUARES[
    route === BRANCH && place <= TURN_OFF.at
      ? squareAt(TURN_OFF.from, null, place, false)
      : squareAt(route, null, place)
  ];
}

interface Ghost {
  sheet: SavedSheet;
  health: number;
  step: number;
  after: (typeof AFTER)[number];
}

/** A helper that it had summoned counted as more health, which it keeps. */
function ghostOf(
  content: Content,
  fleet: Fleet,
  { stretch }: Square,
  { foe, foeHealth, stance }: Columns,
  seat: number,
): Ghost {
  const [kind, cycle] = GHOSTS[foe[seat]];
  const after = AFTER[Math.floor(stance[seat] / cycle)];
  if (!after) throw fleetError('columns.stance', 'a ghost has no such act');
  const conditions = conditionsFor(courierOutfit(fleet, stretch), stretch);
  const { health, ...stats } = enemyUnder(conditions, named(content.enemyById, kind, 'fleet.columns.foe'), 1);
  const sheet = {
    kind,
    level: conditions.ghostLevel,
    maxHealth: Math.max(health, foeHealth[seat]),
    ...stats,
  };
  return { sheet, health: foeHealth[seat], step: stance[seat] % cycle, after };
}

function couriersFrom(content: Content, fleet: Fleet, old: Columns): SavedCouriers {
  const phases = Array.from(old.phase, (phase) => PHASES[phase]);
  const squares = phases.map((phase, seat) =>
    squareFrom(old.tile[seat], phase === 'walking' || phase === 'fighting'),
  );
  const ghostAt = phases.map((phase, seat) =>
    phase === 'fighting' ? ghostOf(content, fleet, squares[seat], old, seat) : null,
  );
  const ghosts = ghostAt.filter((ghost) => ghost !== null);
  const column = <Row>(rows: readonly Row[], value: (row: Row) => number | boolean): Packed =>
    pack(Int32Array.from(rows, (row) => Number(value(row))));
  const zeros = new Int32Array(phases.length);
  const fighting = column(ghostAt, (ghost) => ghost !== null);
  return {
    columns: {
      ...(Object.fromEntries(TRAIL_NAMES.map((name) => [name, pack(zeros)])) as Record<TrailName, Packed>),
      nextEnemy: column(ghostAt, (ghost) => (ghost ? 2 : 0)),
      stamina: pack(old.stamina),
      cargo: pack(old.cargo),
      loot: pack(old.loot),
      turns: pack(old.delay),
      faces: pack(old.stream),
      chances: pack(old.stream.map((stream) => seedStream(stream, 0))),
      // A fight ended the turn, so it counts as begun by a roll of one.
      rolls: fighting,
      face: fighting,
      boost: pack(old.boost),
      health: pack(old.health),
      round: fighting,
      poised: column(ghostAt, (ghost) => ghost?.after === 'snatch'),
      line: pack(old.line),
      ticket: pack(old.ticket),
      phase: packNamed(old.phase, (phase) => PHASES[phase]),
      road: packNamed(old.errand, (road) => ROADS[road]),
      course: packNamed(
        Int32Array.from(squares, ({ index }) => index),
        courseOf,
      ),
      place: column(squares, ({ place }) => place),
      event: packNamed(zeros, () => null),
      prize: packNamed(zeros, () => []),
      enemies: fighting,
    },
    enemies: {
      health: column(ghosts, ({ health }) => health),
      step: column(ghosts, ({ step }) => step),
      stance: column(ghosts, ({ after }) =>
        after === 'charge' ? STANCE.charged : after === 'shield' ? STANCE.shielded : 0,
      ),
      sheet: packNamed(Int32Array.from(ghosts.keys()), (index) => ghosts[index].sheet),
    },
  };
}

export function fromVersion1(fields: Fields, content: Content): Fields {
  const { terms, couriers, columns, ...state } = checked(oldSchema, fields.fleet, 'fleet');
  checkFleetSize(couriers);
  const unpacked = Object.entries(MOST).map(([name, most]) => [
    name,
    unpackUpTo(columns[name as keyof Columns], couriers, most, `columns.${name}`),
  ]);
  const fleet = { ...state, briefing: terms };
  return {
    ...fields,
    version: 2,
    pieces: newPieces(),
    fleet: { ...fleet, couriers, ...couriersFrom(content, fleet, Object.fromEntries(unpacked) as Columns) },
  };
}
