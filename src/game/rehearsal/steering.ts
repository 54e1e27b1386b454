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
import { optionByOrders } from '../../systems/fleet/choices';
import { conditionsOf, walkingStats } from '../../systems/travel/conditions';
import { pipsWith } from '../../systems/travel/sleeve';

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
/** It guards against an ordinary blow once the multiplier has gained this many hundredths. */
const WORTH_GUARDING = 60;

/** A pilot that looks no further than the landing in hand. It stands in for a player's later choices. `colours` are its pieces' shares. */
export function steeredBy(taste: Taste, plan: RouteId, colours: readonly number[]): Pilot {
  const likes = Float64Array.from(TILE_KINDS, (kind) => taste[kind] ?? 0);

  function likeAt(stage: World, square: number, steps: number): number {
    if (steps > SQUARE.toJunction[square]) return 0;
    const landing = squareAfter(square, steps);
    return SQUARE.toEnd[landing] === 0
      ? 0
      : likes[stage.components.Tile.kind[stage.parties.fleet.tiles[SQUARE.spot[landing]]]];
  }

  /** Where `bestNudge` leaves the score of its choice, so that choosing makes no garbage. */
  const chosen = new Float64Array(1);
  function bestNudge(stage: World, scout: EntityId, square: number, pips: number): number {
    const { nudgeReach, nudgeStamina, moveStamina } = walkingStats(stage, stage.parties.fleet);
    const reach =
      stage.components.Traveller.stamina[scout] >= nudgeStamina + RESERVE_ROLLS * moveStamina
        ? nudgeReach
        : 0;
    let best = 0;
    let score = likeAt(stage, square, pips);
    for (let by = reach; by >= Math.max(-reach, 1 - pips); by--) {
      const liked = likeAt(stage, square, pips + by) - NUDGE_BOTHER;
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
