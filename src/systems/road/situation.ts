import type { EntityId } from 'bitecs';
import type { RouteId, TraitId } from '../../data/ids';
import type { BondId } from '../../data/road/company';
import { ROUTES } from '../../data/road/routes';
import { STATS } from '../../data/vocabulary';
import { lifeOf, passengerOf, soulsAboard } from '../../ecs/road/souls';
import { PHASES, RULER_PHASES, type Passenger, type Phase, type Run } from '../../ecs/road/state';
import { NOT_NUDGED, STANCE } from '../../ecs/travel/components';
import { enemiesOf } from '../../ecs/travel/enemies';
import { rulerOf, squareOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { hasBond } from '../../rules/company';
import type { Conditions } from '../../rules/conditions';
import { parUnder, routeWorth } from '../../rules/fees';
import type { Square } from '../../rules/squares';
import type { Stand } from '../../rules/ventures/footing';
import { ruleOf } from '../../rules/ventures/ground';
import { rulerStats, statOf } from '../stats';
import { conditionsOn } from '../travel/conditions';
import { standOf } from '../ventures/terrain';

/** Questions about the ruler's run. Nothing here changes the world. */

export function phaseOf(world: World): Phase {
  const phase = world.components.Traveller.phase[rulerOf(world)];
  return PHASES.find((name) => RULER_PHASES[name] === phase)!;
}

/** For code that only a phase of a run can reach. */
export function runOf(world: World): Run {
  return world.road.run!;
}

export function rulerSquare(world: World): Square {
  return squareOf(world, rulerOf(world));
}

/** The ruler's row in the components that every traveller has. */
export interface Escort {
  health: number;
  stamina: number;
  loot: number;
  turns: number;
  /** Rolls made in the turn under way, and pips for the next. */
  rolls: number;
  boost: number;
  /** The roll being played, until its tile is resolved. */
  move: { face: number; pips: number; nudge: number | null } | null;
  /** From 1, or 0 outside a fight. */
  round: number;
  /** The last action was a guard, so the next hit is heavier. */
  poised: boolean;
}

export function escortOf(world: World): Escort {
  const { Traveller, Dice, Fighter } = world.components;
  const ruler = rulerOf(world);
  const nudge = Dice.nudge[ruler] === NOT_NUDGED ? null : Dice.nudge[ruler];
  return {
    health: Fighter.health[ruler],
    stamina: Traveller.stamina[ruler],
    loot: Traveller.loot[ruler],
    turns: Traveller.turns[ruler],
    rolls: Dice.rolls[ruler],
    boost: Dice.boost[ruler],
    move: Dice.face[ruler] === 0 ? null : { face: Dice.face[ruler], pips: Dice.pips[ruler], nudge },
    round: Fighter.step[ruler],
    poised: (Fighter.stance[ruler] & STANCE.poised) !== 0,
  };
}

export function enemyNumbered(world: World, id: number): EntityId | undefined {
  return enemiesOf(world).find((enemy) => world.components.Fighter.number[enemy] === id);
}

export function worthOf(world: World): number {
  return routeWorth(rulerSquare(world).route, runOf(world).tier);
}

export function parOf(world: World, route: RouteId): number {
  return parUnder(rulerStats(world), route);
}

/** Turns of incense left; negative when late. */
export function spareTurns(world: World): number {
  return parOf(world, rulerSquare(world).route) - escortOf(world).turns;
}

export function healthShare(world: World): number {
  return escortOf(world).health / statOf(world, 'maxHealth');
}

function sightOn(world: World, route: RouteId): number {
  const dimming = (ROUTES[route].sight ?? STATS.sight.base) - STATS.sight.base;
  return Math.max(0, statOf(world, 'sight') + dimming);
}

export function aboardWith(world: World, trait: TraitId): EntityId[] {
  return soulsAboard(world).filter((soul) => lifeOf(world, passengerOf(world, soul)).trait === trait);
}

/** The ruler's conditions on a square, which is the one underfoot unless another is named. */
export function rulerConditions(world: World, square: Square = rulerSquare(world)): Conditions {
  return conditionsOn(world, world.parties.ruler, square.stretch);
}

export function passengersAboard(world: World): Passenger[] {
  return soulsAboard(world).map((soul) => passengerOf(world, soul));
}

export function isBonded(world: World, bond: BondId): boolean {
  return hasBond(
    passengersAboard(world).map((soul) => lifeOf(world, soul)),
    bond,
  );
}

/** Null on an ordinary run. */
export function rulerStand(world: World, square?: number): Stand | null {
  const party = world.parties.ruler;
  return party.ground && standOf(world, party, party.entity, square);
}

/** Whether steam hides the tiles for this turn. */
export function isVeiled(world: World): boolean {
  const stand = rulerStand(world);
  return (stand && ruleOf(stand.ground).veils?.(stand)) ?? false;
}

export function isInSight(world: World, { route, place }: Spot): boolean {
  return place <= rulerSquare(world).place + sightOn(world, route);
}
