import type { EntityId } from 'bitecs';
import { ROAD_MIX, ROUTES, TILE_KINDS } from '../../data/road/routes';
import { PHASE } from '../../data/road/travellers';
import type { GameEvent } from '../../ecs/events';
import type { TravelComponents } from '../../ecs/travel/components';
import { rulerOf, type Party } from '../../ecs/travel/party';
import { UNSEEDED } from '../../ecs/travel/tiles';
import { TRAIL, TRAIL_NAMES } from '../../ecs/travel/trail';
import type { World } from '../../ecs/world';
import { dealTiles } from '../../rules/board';
import { piecesIn } from '../../rules/pieces/build';
import { drawsFrom, seedStream } from '../../rules/random';
import { SPOTS, type Way } from '../../rules/squares';
import { escortOf, isInSight, passengersAboard, rulerSquare, runOf } from '../../systems/road/situation';
import { tally } from '../../systems/ruler/tallies';
import { nudge } from '../../systems/travel/movement';
import { useSleeve } from '../../systems/travel/sleeve';
import { takeWay } from '../../systems/travel/walking';
import { understudies, type Prospect } from './runs';
import { MOST_SCOUTS, sendScouts, type Rehearsal } from './scouts';
import type { Taste } from './steering';

/** An answer to the roll in hand. */
export type RollAnswer = { type: 'land'; nudge: number } | { type: 'takeWay'; way: Way } | { type: 'sleeve' };

/** Scouts for the run under way. They are given what the player can see: a tile that lies face down is dealt afresh. */
function standIn(world: World, taste: Taste, tell?: Party['tell']): ReturnType<typeof understudies> {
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
  trial.party.lit = world.parties.ruler.lit;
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

/** Puts scouts in the ruler's shoes, has them make the move, and walks them on. Returns their turns. */
function tryMove(world: World, trial: Rehearsal, move: RollAnswer, count: number, seed: number): number {
  const scouts = trial.party.members;
  const row = columnsOf(world.components).map((column) => column[rulerOf(world)]);
  columnsOf(trial.stage.components).forEach((column, index) =>
    column.fill(row[index], scouts[0], scouts[count - 1] + 1),
  );
  return sendScouts(trial, count, seed, (scout) => makeMove(trial, scout, move));
}

function makeMove({ stage, party }: Rehearsal, scout: EntityId, move: RollAnswer): void {
  stage.components.Traveller.phase[scout] = PHASE.land;
  if (move.type === 'land') nudge(stage, party, scout, move.nudge);
  else if (move.type === 'takeWay') takeWay(stage, party, scout, move.way);
  else useSleeve(stage, party, scout);
}

/** What each legal move would bring by the end of the run, if the rest were walked to this taste. */
export function rehearseMoves(
  world: World,
  moves: readonly RollAnswer[],
  taste: Taste,
  scouts: number = MOST_SCOUTS,
): Prospect[] {
  const trial = standIn(world, taste);
  const seed = seedStream(tally(world, 'rolls'), rulerSquare(world).index);
  return moves.map((move) => trial.prospect(scouts, tryMove(world, trial, move, scouts, seed)));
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
];

/** What a landing is sure to do to the count: all that happens before the first thing that chance or a choice decides. */
export function foreseeLanding(world: World, by: number): Foreseen {
  const seen: Foreseen = { pieces: [], base: 0, mult: 0 };
  if (piecesIn(world.pieces.build).length === 0 && runOf(world).clause === null) return seen;
  let isSure = true;
  const trial = standIn(world, {}, (event) => {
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
  tryMove(world, trial, { type: 'land', nudge: by }, 1, 0);
  return seen;
}
