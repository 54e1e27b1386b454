import { LANE_IDS, SEAL_COLOURS, type DieId, type SealColour } from '../../../data/ids';
import { FACES } from '../../../data/road/numbers';
import { LANE_LENGTH } from '../../../data/road/routes';
import { rulerOf } from '../../../ecs/travel/party';
import type { World } from '../../../ecs/world';
import { pipsOf } from '../../../rules/dice';
import { piecesIn } from '../../../rules/pieces/build';
import { along, isLane, squareAfter, SQUARES, type Square, type Way } from '../../../rules/squares';
import { meets } from '../../../systems/needs';
import { escortOf, phaseOf, rulerSquare, rulerStand } from '../../../systems/road/situation';
import { itemCount } from '../../../systems/ruler/inventory';
import { castCost, knows } from '../../../systems/ruler/skills';
import { rulerStats, statOf } from '../../../systems/stats';
import { offersAnotherRoll } from '../../../systems/travel/dice';
import { pipsWith } from '../../../systems/travel/sleeve';
import { nudgeCost, tollStamina } from '../../../systems/travel/walking';
import { dragged, facesLeft, squaresOver } from '../../../systems/ventures/terrain';
import { choice, type Choice } from '../../choice';
import { cannotPay } from '../../refusal';
import { foreseeLanding, type Foreseen } from '../../rehearsal/moves';
import { restOutlook, type RestOutlook } from '../../ventures/views/resting';
import { nudgesOf, openWays, sleeveNeeds } from '../moves';
import { tilePreview, type TilePreview } from './board';

/** Null when the move would pass a junction whose way is not chosen yet. */
function landingOf(world: World, from: Square, tiles: number, face: number): TilePreview | null {
  if (tiles > from.toJunction) return null;
  const stand = rulerStand(world, from.index);
  const to = stand && squaresOver(stand, from.index, tiles).at(-1);
  return tilePreview(world, SQUARES[to ?? squareAfter(from.index, tiles)], face);
}

export interface RollView {
  roll: Choice;
  stamina: number;
  /** This roll was offered by a six, and burns no incense. */
  again: boolean;
  rest: Choice;
  resting: RestOutlook;
  /** Stamina is too low for a roll and a nudge after it. */
  tired: boolean;
  /** The faces that a rule of the board has cut off the die. */
  cut: number[];
  /** What each face would land on before any nudge: when it is rolled, and when it is named. */
  ahead: (TilePreview | null)[];
  named: (TilePreview | null)[];
  swift: { count: number; roll: Choice };
  /** One choice for each face. */
  fixed: { count: number; faces: Choice[] };
  blink: { soulPower: number; faces: Choice[] } | null;
}

export function rollView(world: World): RollView | null {
  if (phaseOf(world) !== 'roll') return null;
  const [square, { rolls, boost }] = [rulerSquare(world), escortOf(world)];
  const count = (die: DieId): number => itemCount(world, die);
  const party = world.parties.ruler;
  const cut = FACES.filter((face) => !facesLeft(world, party, party.entity).includes(face));
  const landings = (guarded: boolean): (TilePreview | null)[] =>
    FACES.map((face) => {
      const pips = dragged(
        world,
        party,
        party.entity,
        pipsOf(party.kit.numbers[face], guarded, false, boost),
      );
      return landingOf(world, square, pips, face);
    });
  return {
    cut,
    roll: choice(world, { type: 'roll' }),
    stamina: statOf(world, 'moveStamina'),
    again: rolls > 0,
    rest: choice(world, { type: 'rest' }),
    resting: restOutlook(world),
    tired: !!cannotPay(world, {
      stamina: statOf(world, 'moveStamina') + nudgeCost(world, world.parties.ruler, rulerOf(world)),
    }),
    ahead: landings(knows(world, 'ghost_step')).map((tile, index) => (cut.includes(index + 1) ? null : tile)),
    named: landings(false),
    swift: { count: count('dice_swift'), roll: choice(world, { type: 'roll', die: 'dice_swift' }) },
    fixed: {
      count: count('dice_fixed'),
      faces: FACES.map((face) => choice(world, { type: 'roll', die: 'dice_fixed', face })),
    },
    blink: world.ruler.carried.includes('blink')
      ? {
          soulPower: castCost(world, 'blink'),
          faces: FACES.map((face) => choice(world, { type: 'cast', skill: 'blink', face })),
        }
      : null,
  };
}

export interface LandingView {
  nudge: number;
  tiles: number;
  stamina: number;
  tile: TilePreview | null;
  arrives: boolean;
  land: Choice;
}

export interface LandView {
  face: number;
  pips: number;
  again: boolean;
  /** From the furthest nudge back to the furthest on, with the roll as it stands in the middle. */
  landings: LandingView[];
}

export function landView(world: World): LandView | null {
  if (phaseOf(world) !== 'land') return null;
  const [square, { move, rolls }] = [rulerSquare(world), escortOf(world)];
  const { face, pips } = move!;
  return {
    face,
    pips,
    again: offersAnotherRoll(world.parties.ruler.kit, rulerStats(world), face, rolls),
    landings: nudgesOf(world).map((nudge) => {
      const tile = landingOf(world, square, pips + nudge, face);
      return {
        nudge,
        tiles: pips + nudge,
        stamina: nudge === 0 ? 0 : nudgeCost(world, world.parties.ruler, rulerOf(world)),
        tile,
        arrives: tile?.place === square.place + square.toEnd,
        land: choice(world, { type: 'land', nudge }),
      };
    }),
  };
}

/** For each of the landings, in their order. One that is refused, or lies beyond a junction, promises nothing. */
export function landingGainsView(world: World): (Foreseen | null)[] {
  return (landView(world)?.landings ?? []).map(({ land, tile, nudge }) =>
    land.refusal || !tile ? null : foreseeLanding(world, nudge),
  );
}

export interface SleeveView {
  /** The face that it holds, from 1. */
  held: number | null;
  use: Choice;
  /** Where that face would land in place of the roll in hand, unless a way would have to be chosen first. */
  landing: TilePreview | null;
}

/** Null before the ruler has a sleeve, and between runs. */
export function sleeveView(world: World): SleeveView | null {
  if (!world.road.run || !meets(world, sleeveNeeds(world))) return null;
  const held = world.components.Dice.sleeve[rulerOf(world)] || null;
  const use = choice(world, { type: 'sleeve' });
  const landing =
    held && !use.refusal
      ? landingOf(world, rulerSquare(world), pipsWith(world, world.parties.ruler, rulerOf(world), held), held)
      : null;
  return { held, use, landing };
}

export interface WayView {
  /** A lane at a fork, or a route at the turn-off. */
  way: Way;
  /** The six tiles that follow the junction. */
  tiles: TilePreview[];
  /** Where the roll in hand would land. */
  landing: TilePreview | null;
  /** Pieces of this colour add `LIT_LANE` times as much in it. Null until the ruler has a piece. */
  lit: SealColour | null;
  /** Restored while waiting at its toll. */
  stamina: number;
  take: Choice;
}

export function forkView(world: World): { kind: 'turnOff' | 'fork'; pips: number; ways: WayView[] } | null {
  if (phaseOf(world) !== 'fork') return null;
  const [square, move] = [rulerSquare(world), escortOf(world).move!];
  const pips = move.pips + (move.nudge ?? 0);
  return {
    kind: square.pastTurnOff ? 'fork' : 'turnOff',
    pips,
    ways: openWays(world).map((way) => {
      const taken = SQUARES[along(square.index, way)];
      return {
        way,
        tiles: Array.from({ length: LANE_LENGTH }, (_, index) =>
          tilePreview(world, SQUARES[taken.index + square.toJunction + index + 1]),
        ),
        landing: landingOf(world, taken, pips, move.face),
        lit:
          isLane(way) && piecesIn(world.pieces.build).length > 0
            ? (SEAL_COLOURS[world.parties.ruler.lit[LANE_IDS.indexOf(way) + 1]] ?? null)
            : null,
        stamina: taken.laneDef ? tollStamina(rulerStats(world), taken.laneDef) : 0,
        take: choice(world, { type: 'takeWay', way }),
      };
    }),
  };
}
