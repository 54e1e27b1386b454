import type { DepthId, RouteId } from '../../../data/ids';
import { BOND_IDS, type BondId } from '../../../data/road/company';
import { ROUTES } from '../../../data/road/routes';
import { CLERK_ORDERS, type ClerkOrder } from '../../../data/road/souls';
import { lifeOf, passengerOf, soulsLost } from '../../../ecs/road/souls';
import type { Phase, Run } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import type { Spot } from '../../../rules/board';
import { incenseFactor } from '../../../rules/fees';
import { feesOf, tariffNow } from '../../../systems/road/fees';
import {
  escortOf,
  isBonded,
  parOf,
  passengersAboard,
  phaseOf,
  rulerSquare,
  spareTurns,
  type Escort,
} from '../../../systems/road/situation';
import { statOf } from '../../../systems/stats';
import { choice, type Choice } from '../../choice';
import type { Command } from '../../commands';
import { usualStep } from '../usual';
import { soulView, type SoulView } from './souls';

export interface StepView {
  phase: Phase;
  /** What the primary button does. */
  primary: Command;
  autoWalk: Choice;
}

export function stepView(world: World): StepView {
  return { phase: phaseOf(world), primary: usualStep(world), autoWalk: choice(world, { type: 'autoWalk' }) };
}

export interface RunView
  extends
    Pick<Run, 'errand' | 'tier'>,
    Pick<Escort, 'health' | 'turns' | 'rolls' | 'boost' | 'loot' | 'move'> {
  route: RouteId;
  depth: DepthId | null;
  /** The id of its floor or mission. */
  venture: string | null;
  spot: Spot;
  length: number;
  maxHealth: number;
  par: number;
  /** Turns of incense left; negative when late. */
  spare: number;
  /** What the incense would do to an ordinary fee on arriving now. */
  incense: number;
  /** A soul's `fee` is before the count. */
  cargo: (SoulView & { fee: number; incense: number })[];
  bonds: BondId[];
  lost: SoulView[];
  /** 灵魂追踪, while it is carried and a soul is missing. */
  trace: Choice | null;
}

export function runView(world: World): RunView | null {
  const { run } = world.road;
  if (!run) return null;
  const { errand, tier, depth } = run;
  const { health, turns, rolls, boost, loot, move } = escortOf(world);
  const { route, spot } = rulerSquare(world);
  const lost = soulsLost(world).map((soul) => soulView(world, passengerOf(world, soul)));
  const aboard = passengersAboard(world);
  const fees = feesOf(world, aboard, tariffNow(world));
  const canTrace = lost.length > 0 && world.ruler.carried.includes('soul_trace');
  return {
    errand,
    tier,
    health,
    turns,
    rolls,
    boost,
    loot,
    move,
    route,
    depth,
    venture: run.venture?.id ?? null,
    spot: { ...spot },
    length: ROUTES[route].length,
    maxHealth: statOf(world, 'maxHealth'),
    par: parOf(world, route),
    spare: spareTurns(world),
    incense: incenseFactor(spareTurns(world)),
    bonds: BOND_IDS.filter((bond) => isBonded(world, bond)),
    cargo: aboard.map((soul, seat) => ({
      ...soulView(world, soul),
      fee: fees[seat],
      incense: incenseFactor(spareTurns(world), lifeOf(world, soul).trait),
    })),
    lost,
    trace: canTrace ? choice(world, { type: 'cast', skill: 'soul_trace' }) : null,
  };
}

export function clerkView(world: World): {
  order: ClerkOrder;
  orders: { order: ClerkOrder; appoint: Choice }[];
} {
  return {
    order: world.road.clerk,
    orders: CLERK_ORDERS.map((order) => ({ order, appoint: choice(world, { type: 'appointClerk', order }) })),
  };
}
