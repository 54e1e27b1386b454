import type { EntityId } from 'bitecs';
import { COURIER_LANES } from '../../data/fleet/orders';
import { LANE_IDS, type RouteId } from '../../data/ids';
import { LANES, TILE_KINDS, type TileKind } from '../../data/road/routes';
import { NOBODY, STANCE } from '../../ecs/travel/components';
import { intentIndex } from '../../ecs/travel/enemies';
import { squareOf, type Pilot } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { NUMBERED_ACTS } from '../../rules/combat';
import { along, SQUARE, squareAfter, type Way } from '../../rules/squares';
import { foreseeAt, kindAt, markAt } from '../../rules/ventures/ground';
import { optionByOrders } from '../../systems/fleet/choices';
import { conditionsOf, walkingStats } from '../../systems/travel/conditions';
import { pipsWith } from '../../systems/travel/sleeve';
import { isHushed, squaresOver, standOf, steeringOf } from '../../systems/ventures/terrain';

/** How much a scout wants to land on each kind of tile. A nudge is worth making for a gain of about a half. */
export type Taste = Readonly<Partial<Record<TileKind, number>>>;

/** Stamina that a scout keeps back, in rolls. */
const RESERVE_ROLLS = 2;
const NUDGE_BOTHER = 0.45;
/** A landing this good is not put in an empty sleeve. */
const GOOD_ENOUGH = 1;
/** For a lane lit in the colour of all its pieces. */
const LIT_PULL = 2;
const CURSED_LANE = 0.5;
/** Under a rule of the board: for all of its health, for a point of grudge, and for a tile marked as a help. */
const HARM_DREAD = 16;
const GRUDGE_DREAD = 0.8;
const HELP_PULL = 1;
/** It guards against an ordinary blow once the multiplier has gained this many hundredths. */
const WORTH_GUARDING = 60;

/** A pilot that looks no further than the landing in hand. It stands in for a player's later choices. `colours` are its pieces' shares. */
export function steeredBy(taste: Taste, plan: RouteId, colours: readonly number[]): Pilot {
  const likes = Float64Array.from(TILE_KINDS, (kind) => taste[kind] ?? 0);

  function likeOnGround(stage: World, scout: EntityId, square: number, steps: number): number {
    const stand = standOf(stage, stage.parties.fleet, scout, square);
    const place = SQUARE.place[squaresOver(stand, square, steps).at(-1) ?? square];
    const { now, later, grudge } = foreseeAt(stand, place, stage.components.Dice.face[scout]);
    const mark = markAt(stand, place);
    const like = mark === 'help' ? HELP_PULL : likes[TILE_KINDS.indexOf(kindAt(stand, place))];
    const isOut = place === stand.ground.length && stand.ground.venture.terrain?.rule === 'ring';
    return (isOut ? 3 * HELP_PULL : like) - HARM_DREAD * (now + later) - GRUDGE_DREAD * grudge;
  }

  function likeAt(stage: World, scout: EntityId, square: number, steps: number): number {
    if (steps > SQUARE.toJunction[square]) return 0;
    if (stage.parties.fleet.ground) return likeOnGround(stage, scout, square, steps);
    const landing = squareAfter(square, steps);
    return SQUARE.toEnd[landing] === 0
      ? 0
      : likes[stage.components.Tile.kind[stage.parties.fleet.tiles[SQUARE.spot[landing]]]];
  }

  /** Where `bestNudge` leaves the score of its choice, so that choosing makes no garbage. */
  const chosen = new Float64Array(1);
  function bestNudge(stage: World, scout: EntityId, square: number, pips: number): number {
    const party = stage.parties.fleet;
    const { nudgeReach, nudgesOn, nudgeStamina, moveStamina } = walkingStats(stage, party);
    const reach =
      stage.components.Traveller.stamina[scout] >= nudgeStamina + RESERVE_ROLLS * moveStamina
        ? nudgeReach
        : 0;
    let best = 0;
    let score = likeAt(stage, scout, square, pips);
    for (let by = nudgesOn > 0 ? reach : 0; by >= Math.max(-reach, 1 - pips); by--) {
      if (by === 0 || isHushed(stage, party, scout, steeringOf(by))) continue;
      const liked = likeAt(stage, scout, square, pips + by) - NUDGE_BOTHER;
      if (liked <= score) continue;
      best = by;
      score = liked;
    }
    chosen[0] = score;
    return best;
  }

  function scoreOf(stage: World, scout: EntityId, square: number, pips: number): number {
    bestNudge(stage, scout, square, pips);
    return chosen[0];
  }

  return {
    sleeves(stage, scout): boolean {
      const {
        Traveller: { square },
        Dice: { pips, sleeve },
      } = stage.components;
      if (isHushed(stage, stage.parties.fleet, scout, 'sleeve')) return false;
      const now = scoreOf(stage, scout, square[scout], pips[scout]);
      if (sleeve[scout] === 0) return now < GOOD_ENOUGH;
      return (
        scoreOf(stage, scout, square[scout], pipsWith(stage, stage.parties.fleet, scout, sleeve[scout])) > now
      );
    },
    way(stage, scout): Way {
      const square = squareOf(stage, scout);
      if (!square.pastTurnOff) return plan;
      const scores = COURIER_LANES.map(
        (lane) =>
          scoreOf(stage, scout, along(square.index, lane), stage.components.Dice.pips[scout]) +
          LIT_PULL * colours[stage.parties.fleet.lit[LANE_IDS.indexOf(lane) + 1]] -
          CURSED_LANE * (Number(LANES[lane].cursed) + LANES[lane].toll / 2),
      );
      return COURIER_LANES[scores.indexOf(Math.max(...scores))];
    },
    nudge: (stage, scout) =>
      bestNudge(stage, scout, stage.components.Traveller.square[scout], stage.components.Dice.pips[scout]),
    option: optionByOrders,
    guards(stage, scout): boolean {
      const {
        Traveller,
        Fighter: { next, stance, wards },
      } = stage.components;
      if (stance[scout] & STANCE.poised || wards[scout] > 0) return false;
      const { cursed, stats } = conditionsOf(stage, stage.parties.fleet, scout);
      const isWary = cursed || (stats.spill > 0 && Traveller.mult[scout] >= WORTH_GUARDING);
      for (let enemy = next[scout]; enemy !== NOBODY; enemy = next[enemy]) {
        const { isBlow, takesSoul } = NUMBERED_ACTS[intentIndex(stage, enemy)];
        if (takesSoul || (isBlow && isWary)) return true;
      }
      return false;
    },
  };
}
