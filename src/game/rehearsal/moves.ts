import type { EntityId } from 'bitecs';
import { ROAD_MIX, ROUTES, TILE_KINDS } from '../../data/road/routes';
import { PHASE } from '../../data/road/travellers';
import type { GameEvent } from '../../ecs/events';
import type { TravelComponents } from '../../ecs/travel/components';
import { enemiesOf, enlistEnemy, intentIndex, sheetIndex, sheetOf } from '../../ecs/travel/enemies';
import { rulerOf, type Party } from '../../ecs/travel/party';
import { UNSEEDED } from '../../ecs/travel/tiles';
import { TRAIL, TRAIL_NAMES } from '../../ecs/travel/trail';
import type { World } from '../../ecs/world';
import { dealTiles } from '../../rules/board';
import { piecesIn } from '../../rules/pieces/build';
import { drawsFrom, seedStream } from '../../rules/random';
import { SPOTS, type Way } from '../../rules/squares';
import type { Ground } from '../../rules/ventures/footing';
import { isFloor } from '../../rules/ventures/ground';
import {
  escortOf,
  isInSight,
  isVeiled,
  passengersAboard,
  rulerSquare,
  runOf,
} from '../../systems/road/situation';
import { tally } from '../../systems/ruler/tallies';
import { nudge } from '../../systems/travel/movement';
import { useSleeve } from '../../systems/travel/sleeve';
import { takeWay } from '../../systems/travel/walking';
import { shownIntent } from '../../systems/ventures/wardens';
import { understudies, type Prospect, type Understudies } from './runs';
import { MOST_SCOUTS, sendScouts, type Rehearsal } from './scouts';
import type { Taste } from './steering';

/** An answer to the roll in hand. */
export type RollAnswer = { type: 'land'; nudge: number } | { type: 'takeWay'; way: Way } | { type: 'sleeve' };

/** How a rehearsal looks at the run. One that does not heed takes the board to have no rule, and its warden no meter. */
export interface Outlook {
  taste: Taste;
  heeds: boolean;
}

function withoutItsRule({ venture, ...ground }: Ground): Ground {
  return { ...ground, venture: { ...venture, terrain: null, ...(isFloor(venture) && { ploy: null }) } };
}

/**
 * Scouts for the run under way. They are given what the player can see, or has seen: a tile that lies face down is
 * dealt afresh.
 */
function standIn(world: World, { taste, heeds }: Outlook, tell?: Party['tell']): Understudies {
  const { plan, tier, clause } = runOf(world);
  const trial = understudies(
    world,
    { build: world.pieces.build, souls: passengersAboard(world), plan, tier, clause, taste },
    tell,
  );
  const [real, copy] = [world.components.Tile, trial.stage.components.Tile];
  const guesses = dealTiles(ROAD_MIX, SPOTS.length, drawsFrom(escortOf(world).turns));
  SPOTS.forEach((spot, index) => {
    const kind = real.kind[world.parties.ruler.tiles[index]];
    const isKnown =
      TILE_KINDS[kind] === undefined ||
      TILE_KINDS[kind] === 'work' ||
      isInSight(world, spot) ||
      spot.place === ROUTES[spot.route].length;
    copy.kind[trial.party.tiles[index]] = isKnown ? kind : TILE_KINDS.indexOf(guesses[index]);
    copy.seed[trial.party.tiles[index]] = UNSEEDED;
  });
  const { lit, ground } = world.parties.ruler;
  Object.assign(trial.party, { lit, ground: ground && !heeds ? withoutItsRule(ground) : ground });
  return trial;
}

function columnsOf(components: TravelComponents): (Uint8Array | Int8Array | Uint16Array | Int32Array)[] {
  const {
    Traveller: { square, stamina, cargo, loot, turns },
    Dice: { rolls, face, pips, nudge, boost },
    Fighter,
  } = components;
  return [
    square,
    stamina,
    cargo,
    loot,
    turns,
    rolls,
    face,
    pips,
    nudge,
    boost,
    Fighter.health,
    ...TRAIL_NAMES.map((name) => TRAIL[name][0](components)),
  ];
}

/** Puts scouts in the ruler's shoes, has each do something, and walks them on. Returns their turns. */
function tryOut(
  world: World,
  trial: Rehearsal,
  count: number,
  seed: number,
  act: (scout: EntityId) => void,
): number {
  const scouts = trial.party.members;
  const row = columnsOf(world.components).map((column) => column[rulerOf(world)]);
  columnsOf(trial.stage.components).forEach((column, index) =>
    column.fill(row[index], scouts[0], scouts[count - 1] + 1),
  );
  return sendScouts(trial, count, seed, (scout) => {
    if (trial.party.ground)
      trial.stage.components.Footing[scout] = { ...world.components.Footing[rulerOf(world)] };
    act(scout);
  });
}

function makeMove({ stage, party }: Rehearsal, scout: EntityId, move: RollAnswer): void {
  stage.components.Traveller.phase[scout] = PHASE.land;
  if (move.type === 'land') nudge(stage, party, scout, move.nudge);
  else if (move.type === 'takeWay') takeWay(stage, party, scout, move.way);
  else useSleeve(stage, party, scout);
}

/** What each legal move would bring by the end of the run, if the rest were walked to this taste. */
export function rehearseMoves(world: World, moves: readonly RollAnswer[], outlook: Outlook): Prospect[] {
  const trial = standIn(world, outlook);
  const scouts = trial.party.ground ? SCOUTS_ON_A_GROUND : MOST_SCOUTS;
  const seed = seedStream(tally(world, 'rolls'), rulerSquare(world).index);
  return moves.map((move) =>
    trial.prospect(
      scouts,
      tryOut(world, trial, scouts, seed, (scout) => makeMove(trial, scout, move)),
    ),
  );
}

/** Each costs several times as much there. */
const SCOUTS_ON_A_GROUND = 24;

/** Gives a scout the ruler's fight. An act that is veiled is any of that enemy's. */
function joinFight(world: World, { stage, party }: Rehearsal, scout: EntityId): void {
  const [real, copy, ruler] = [world.components.Fighter, stage.components.Fighter, rulerOf(world)];
  for (const enemy of enemiesOf(world)) {
    const twin = enlistEnemy(stage, scout, sheetIndex(stage, sheetOf(world, enemy)));
    for (const column of ['health', 'step', 'stance', 'number'] as const)
      copy[column][twin] = real[column][enemy];
    if (shownIntent(world, world.parties.ruler, ruler, enemy) !== intentIndex(world, enemy))
      copy.step[twin] = scout - party.members[0];
  }
  for (const column of ['step', 'stance', 'number'] as const) copy[column][scout] = real[column][ruler];
  stage.components.Traveller.phase[scout] = PHASE.fighting;
}

/** What attacking and guarding in this round would each come to, by the end of the run. */
export function rehearseRound(world: World, outlook: Outlook): { attacking: Prospect; guarding: Prospect } {
  const trial = standIn(world, outlook);
  const [pilot, seed] = [trial.party.pilot!, seedStream(tally(world, 'rolls'), escortOf(world).round)];
  function opening(first: boolean): Prospect {
    const begun = new Set<EntityId>();
    function guards(stage: World, scout: EntityId): boolean {
      const usually = pilot.guards(stage, scout);
      return begun.has(scout) ? usually : begun.add(scout) && first;
    }
    Object.assign(trial.party, { pilot: { ...pilot, guards } });
    const turns = tryOut(world, trial, SCOUTS_ON_A_GROUND, seed, (scout) => joinFight(world, trial, scout));
    return trial.prospect(SCOUTS_ON_A_GROUND, turns);
  }
  return { attacking: opening(false), guarding: opening(true) };
}

/** The pieces that are sure to fire, with what they add in hundredths, and what a trap is sure to spill. */
export interface Foreseen {
  pieces: string[];
  base: number;
  mult: number;
}

const UNSURE_AFTER: readonly GameEvent['type'][] = [
  'eventMet',
  'enemyFell',
  'guarded',
  'wayTaken',
  'rolled',
  'rested',
  'soulLost',
  'groundMoved',
];

/** What a landing is sure to do to the count: all that happens before the first thing that chance or a choice decides. */
export function foreseeLanding(world: World, by: number): Foreseen {
  const seen: Foreseen = { pieces: [], base: 0, mult: 0 };
  if (piecesIn(world.pieces.build).length === 0 && runOf(world).clause === null) return seen;
  if (isVeiled(world)) return seen;
  let isSure = true;
  const trial = standIn(world, { taste: {}, heeds: true }, (event) => {
    if (event.type === 'walked') isSure &&= event.path.every((spot) => isInSight(world, spot));
    if (UNSURE_AFTER.includes(event.type) || (event.type === 'struck' && event.by === 'ruler'))
      isSure = false;
    if (isSure && event.type === 'countSpilt') seen.mult -= event.mult;
    if (!isSure || event.type !== 'pieceFired') return;
    if (!seen.pieces.includes(event.piece)) seen.pieces.push(event.piece);
    seen.base += event.base;
    seen.mult += event.mult;
  });
  const { party } = trial;
  party.endTrip = (stage, scout): void => void (stage.components.Traveller.phase[scout] = PHASE.reserve);
  tryOut(world, trial, 1, 0, (scout) => makeMove(trial, scout, { type: 'land', nudge: by }));
  return seen;
}
