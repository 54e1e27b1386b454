import type { DieId } from '../../../data/ids';
import { LANE_LENGTH } from '../../../data/road/routes';
import { rulerOf } from '../../../ecs/travel/party';
import type { World } from '../../../ecs/world';
import { offersAnotherRoll, pipsOf } from '../../../rules/dice';
import { along, squareAfter, SQUARES, type Square, type Way } from '../../../rules/squares';
import { escortOf, phaseOf, rulerSquare } from '../../../systems/road/situation';
import { itemCount } from '../../../systems/ruler/inventory';
import { castCost, knows } from '../../../systems/ruler/skills';
import { rulerStats, statOf } from '../../../systems/stats';
import { nudgeCost, tollStamina } from '../../../systems/travel/walking';
import { choice, type Choice } from '../../choice';
import { FACES, NUDGES, openWays } from '../moves';
import { tilePreview, type TilePreview } from './board';

/** Null when the move would pass a junction whose way is not chosen yet. */
function landingOf(world: World, from: Square, tiles: number): TilePreview | null {
  return tiles > from.toJunction ? null : tilePreview(world, SQUARES[squareAfter(from.index, tiles)]);
}

export interface RollView {
  roll: Choice;
  stamina: number;
  /** This roll was offered by a six, and burns no incense. */
  again: boolean;
  rest: Choice;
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
  const landings = (guarded: boolean): (TilePreview | null)[] =>
    FACES.map((face) => landingOf(world, square, pipsOf(face, guarded, false, boost)));
  return {
    roll: choice(world, { type: 'roll' }),
    stamina: statOf(world, 'moveStamina'),
    again: rolls > 0,
    rest: choice(world, { type: 'rest' }),
    ahead: landings(knows(world, 'ghost_step')),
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
  nudge: -1 | 0 | 1;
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
  /** One short, as rolled, and one long. */
  landings: LandingView[];
}

export function landView(world: World): LandView | null {
  if (phaseOf(world) !== 'land') return null;
  const [square, { move, rolls }] = [rulerSquare(world), escortOf(world)];
  const { face, pips } = move!;
  return {
    face,
    pips,
    again: offersAnotherRoll(face, rolls),
    landings: NUDGES.map((nudge) => ({
      nudge,
      tiles: pips + nudge,
      stamina: nudge === 0 ? 0 : nudgeCost(world, world.parties.ruler, rulerOf(world)),
      tile: landingOf(world, square, pips + nudge),
      arrives: pips + nudge >= square.toEnd,
      land: choice(world, { type: 'land', nudge }),
    })),
  };
}

export interface WayView {
  /** A lane at a fork, or a route at the turn-off. */
  way: Way;
  /** The six tiles that follow the junction. */
  tiles: TilePreview[];
  /** Where the roll in hand would land. */
  landing: TilePreview | null;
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
        landing: landingOf(world, taken, pips),
        stamina: taken.laneDef ? tollStamina(rulerStats(world), taken.laneDef) : 0,
        take: choice(world, { type: 'takeWay', way }),
      };
    }),
  };
}
