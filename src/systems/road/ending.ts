import { PAY } from '../../data/road/numbers';
import { GRADE_DEFS, TRAIT_RULES, type Verdict } from '../../data/road/souls';
import { lifeOf, passengerOf, soulsAboard } from '../../ecs/road/souls';
import type { Passenger, Receipt } from '../../ecs/road/state';
import { removeAll } from '../../ecs/rows';
import type { World } from '../../ecs/world';
import { soulFee } from '../../rules/fees';
import { endFight } from '../combat/spoils';
import { figure, refigure } from '../figures';
import { gain } from '../ruler/purses';
import { addTally } from '../ruler/tallies';
import { defendant, judge } from './judgement';
import { aboardWith, runOf, spareTurns, worthOf } from './situation';

/** What a soul would pay if it arrived now. */
export function feeOf(world: World, soul: Passenger): number {
  return soulFee(
    soul.grade,
    lifeOf(soul).trait,
    worthOf(world) * figure(world, 'handFee'),
    spareTurns(world),
  );
}

/** Everything is paid before the receipt shows, so closing it can forfeit nothing. */
function settle(world: World, receipt: Omit<Receipt, 'loot' | 'spare'>): void {
  const run = runOf(world);
  const loot = run.loot - receipt.forfeit;
  const fees = receipt.souls.reduce((sum, soul) => sum + soul.fee, 0);
  Object.assign(run, {
    phase: 'receipt',
    receipt: { ...receipt, loot, spare: spareTurns(world) },
    loot: 0,
    move: null,
    event: null,
  });
  world.emit({
    type: 'runEnded',
    route: run.route,
    depth: run.depth,
    outcome: receipt.outcome,
    coins: fees + loot,
  });
  gain(world, 'coins', fees, 'fees');
  gain(world, 'coins', loot, 'loot');
}

function countDelivery(world: World, souls: readonly Passenger[]): void {
  const worth = worthOf(world);
  addTally(world, 'deliveries');
  addTally(world, `${runOf(world).route}Runs`);
  addTally(world, 'soulsDelivered', souls.length);
  addTally(
    world,
    'soulScore',
    souls.reduce((sum, soul) => sum + Math.round(PAY.soul * GRADE_DEFS[soul.grade].worth * worth), 0),
  );
  if (spareTurns(world) > 0) addTally(world, 'earlyRuns');
}

/** Pays for the cargo. A descent has no judgement, so its verdict is null. */
export function deliver(world: World, verdict: Verdict | null): void {
  const worth = worthOf(world);
  const accused = defendant(world);
  const judged = verdict && judge(world, passengerOf(world, accused), verdict);
  const souls = soulsAboard(world)
    .filter((soul) => verdict !== 'withhold' || soul !== accused)
    .map((soul) => passengerOf(world, soul))
    .map((soul) => ({ ...soul, fee: feeOf(world, soul) }));
  const children = souls.filter((soul) => lifeOf(soul).trait === 'child').length;
  const forfeit =
    aboardWith(world, 'greedy').length > 0 ? Math.floor(runOf(world).loot * TRAIT_RULES.greedyCut) : 0;
  const exp = Math.round(PAY.exp * worth);

  countDelivery(world, souls);
  settle(world, {
    outcome: 'delivered',
    souls,
    forfeit,
    exp: Math.round(exp * figure(world, 'expGain')),
    judged,
  });
  gain(world, 'exp', exp, 'fees');
  gain(world, 'yinde', children * TRAIT_RULES.childYinde, 'fees');
  gain(world, 'soulPower', souls.length * figure(world, 'deliverySoulPower'), 'fees');
  gain(world, 'prestige', PAY.prestige, 'fees');
  gain(world, 'reputation', PAY.reputation * worth, 'fees');
}

/** Experience stays either way. A defeat also costs half the loot. */
export function fail(world: World, outcome: 'emptied' | 'defeated'): void {
  const run = runOf(world);
  if (run.fight) endFight(world, 'lost');
  addTally(world, 'failures');
  addTally(world, 'soulsLost', soulsAboard(world).length);
  settle(world, {
    outcome,
    souls: [],
    forfeit: outcome === 'defeated' ? Math.ceil(run.loot / 2) : 0,
    exp: 0,
    judged: null,
  });
}

/** Clears the run away. Only a skirmish, which has no receipt, still carries loot here. */
export function closeRun(world: World): void {
  gain(world, 'coins', runOf(world).loot, 'loot');
  removeAll(world, world.components.Soul);
  removeAll(world, world.components.Tile);
  world.road.run = null;
  refigure(world);
  world.emit({ type: 'runClosed' });
}
