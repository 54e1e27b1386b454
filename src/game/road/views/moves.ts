import type { DieId } from '../../../data/ids';
import { LANE_LENGTH, ROUTES } from '../../../data/road/routes';
import type { Run } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import { offersAnotherRoll, pipsOf } from '../../../rules/dice';
import { figure } from '../../../systems/figures';
import { nudgeCost, phaseOf, runOf } from '../../../systems/road/situation';
import { along, isLane, nextJunction, spotAhead, tollStamina, type Way } from '../../../systems/road/walking';
import { itemCount } from '../../../systems/ruler/inventory';
import { castCost, knows } from '../../../systems/ruler/skills';
import { choice, type Choice } from '../../choice';
import { FACES, NUDGES } from '../moves';
import { tilePreview, type TilePreview } from './board';

/** Null when the move would pass a junction whose way is not chosen yet. */
function landingOf(world: World, run: Run, tiles: number): TilePreview | null {
  const passesJunction = run.place + tiles > (nextJunction(world, run)?.at ?? Infinity);
  return passesJunction ? null : tilePreview(world, spotAhead(run, tiles));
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
  const run = runOf(world);
  const count = (die: DieId): number => itemCount(world, die);
  const landings = (guarded: boolean): (TilePreview | null)[] =>
    FACES.map((face) => landingOf(world, run, pipsOf(face, { guarded, swift: false, boost: run.boost })));
  return {
    roll: choice(world, { type: 'roll' }),
    stamina: figure(world, 'moveStamina'),
    again: run.rolls > 0,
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
  const run = runOf(world);
  const { face, pips } = run.move!;
  return {
    face,
    pips,
    again: offersAnotherRoll(face, run.rolls),
    landings: NUDGES.map((nudge) => ({
      nudge,
      tiles: pips + nudge,
      stamina: nudge === 0 ? 0 : nudgeCost(world),
      tile: landingOf(world, run, pips + nudge),
      arrives: run.place + pips + nudge >= ROUTES[run.route].length,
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
  const run = runOf(world);
  const { at, ways } = nextJunction(world)!;
  const pips = run.move!.pips + (run.move!.nudge ?? 0);
  return {
    kind: isLane(ways[0]) ? 'fork' : 'turnOff',
    pips,
    ways: ways.map((way) => ({
      way,
      tiles: Array.from({ length: LANE_LENGTH }, (_, index) =>
        tilePreview(world, spotAhead(along(run, way), at - run.place + index + 1)),
      ),
      landing: landingOf(world, along(run, way), pips),
      stamina: tollStamina(world, way),
      take: choice(world, { type: 'takeWay', way }),
    })),
  };
}
