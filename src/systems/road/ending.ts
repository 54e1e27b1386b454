import { removeComponent } from 'bitecs';
import { ROUTE_IDS } from '../../data/ids';
import { MARKS } from '../../data/pieces/numbers';
import { PAY } from '../../data/road/numbers';
import { GRADE_DEFS, TRAIT_RULES } from '../../data/road/souls';
import { PHASE } from '../../data/road/travellers';
import { lifeOf, passengerOf, removeSouls, soulsAboard } from '../../ecs/road/souls';
import type { Passenger, Receipt } from '../../ecs/road/state';
import { rulerOf } from '../../ecs/travel/party';
import { layTiles } from '../../ecs/travel/tiles';
import type { World } from '../../ecs/world';
import { defeatForfeit, sumOf } from '../../rules/fees';
import { HOME } from '../../rules/fleet/homeward';
import { counted, marksOf } from '../../rules/pieces/count';
import { dropFrom } from '../effects';
import { gain } from '../ruler/purses';
import { addTally, tally } from '../ruler/tallies';
import { forgetStats, statOf } from '../stats';
import { countOn } from '../travel/count';
import type { Decision } from '../trial/verdict';
import { fire } from '../triggers';
import { endVenture } from '../ventures/outcome';
import { feesOf, tariffNow } from './fees';
import { clerkVerdict, defendant, judge } from './judgement';
import { aboardWith, escortOf, isBonded, rulerSquare, runOf, spareTurns, worthOf } from './situation';

/** All but a haul is paid before the receipt shows, so closing it can forfeit nothing. */
function settle(world: World, receipt: Omit<Receipt, 'loot' | 'spare' | 'count'>): void {
  const run = runOf(world);
  const { Traveller } = world.components;
  const ruler = rulerOf(world);
  const loot = Traveller.loot[ruler] - receipt.forfeit;
  const count = countOn(world, ruler);
  const fees = counted(sumOf(receipt.souls.map(({ fee }) => fee)), count).total;
  run.receipt = { ...receipt, loot, count, spare: spareTurns(world) };
  Traveller.phase[ruler] = PHASE.receipt;
  Traveller.loot[ruler] = 0;
  world.emit({
    type: 'runEnded',
    route: rulerSquare(world).route,
    depth: run.depth,
    outcome: receipt.outcome,
    coins: fees + loot,
  });
  gain(world, 'coins', fees, 'fees');
  gain(world, 'coins', loot, 'loot');
  if (run.venture) endVenture(world, run.venture, receipt.outcome === 'delivered');
}

function countDelivery(world: World, souls: readonly Passenger[]): void {
  const worth = worthOf(world);
  addTally(world, 'deliveries');
  addTally(world, `${rulerSquare(world).route}Runs`);
  addTally(world, 'soulsDelivered', souls.length);
  addTally(
    world,
    'soulScore',
    souls.reduce((sum, soul) => sum + Math.round(PAY.soul * GRADE_DEFS[soul.grade].worth * worth), 0),
  );
  if (spareTurns(world) > 0) addTally(world, 'earlyRuns');
  if (!world.content.clauseById.get(runOf(world).clause ?? '')?.hard) return;
  addTally(world, 'hardContracts');
  world.pieces.lastHard = tally(world, 'deliveries');
}

/** Pays for the cargo. A descent has no judgement, so its decision is null. */
export function deliver(world: World, decision: Decision | null): void {
  const worth = worthOf(world);
  const accused = defendant(world);
  const judged = decision && judge(world, passengerOf(world, accused), decision);
  const company = soulsAboard(world)
    .filter((soul) => decision?.verdict !== 'withhold' || soul !== accused)
    .map((soul) => passengerOf(world, soul));
  const souls = feesOf(world, company, tariffNow(world)).map((fee, seat) => ({ ...company[seat], fee }));
  const children = souls.filter((soul) => lifeOf(world, soul).trait === 'child').length;
  const forfeit =
    aboardWith(world, 'greedy').length > 0 && !isBonded(world, 'outbid')
      ? Math.floor(escortOf(world).loot * TRAIT_RULES.greedyCut)
      : 0;
  const marks = marksOf(countOn(world, rulerOf(world)));
  const exp = Math.round(PAY.exp * worth * (1 + MARKS.exp * marks));

  countDelivery(world, souls);
  settle(world, {
    outcome: 'delivered',
    souls,
    forfeit,
    exp: Math.round(exp * statOf(world, 'expGain')),
    judged,
  });
  for (let finds = marks; finds > 0; finds--)
    dropFrom(world, world.parties.ruler, rulerOf(world), rulerSquare(world).stretch.routeDef.drops);
  gain(world, 'exp', exp, 'fees');
  gain(world, 'yinde', children * TRAIT_RULES.childYinde, 'fees');
  gain(world, 'soulPower', souls.length * statOf(world, 'deliverySoulPower'), 'fees');
  gain(world, 'prestige', PAY.prestige, 'fees');
  gain(world, 'reputation', PAY.reputation * worth, 'fees');
}

/** At the end of the road. A verdict waits at the end of a contract. */
export function arrive(world: World): void {
  const run = runOf(world);
  if (run.errand === 'skirmish') return closeRun(world);
  if (run.depth) return deliver(world, null);
  const party = world.parties.ruler;
  fire(world, party, party.entity, party.kit.hooks.deliver, ROUTE_IDS.indexOf(rulerSquare(world).route));
  const verdict = clerkVerdict(world);
  if (verdict === undefined) world.components.Traveller.phase[rulerOf(world)] = PHASE.judge;
  else deliver(world, verdict && { verdict });
}

/** Experience stays either way. A defeat also costs half the loot. */
export function fail(world: World, outcome: 'emptied' | 'defeated'): void {
  addTally(world, 'failures');
  addTally(world, 'soulsLost', soulsAboard(world).length);
  settle(world, {
    outcome,
    souls: [],
    forfeit: outcome === 'defeated' ? defeatForfeit(escortOf(world).loot) : 0,
    exp: 0,
    judged: null,
  });
}

/** Clears the run away, and banks a haul. Only a skirmish, which has no receipt, still carries loot here. */
export function closeRun(world: World): void {
  const { Traveller } = world.components;
  const ruler = rulerOf(world);
  gain(world, 'coins', Traveller.loot[ruler], 'loot');
  Traveller.loot[ruler] = 0;
  const { venture, receipt } = runOf(world);
  if (venture && receipt?.outcome === 'delivered') gain(world, 'coins', venture.haul, 'loot');
  world.parties.ruler.ground = null;
  removeComponent(world, ruler, world.components.Footing);
  Traveller.phase[ruler] = PHASE.reserve;
  Traveller.square[ruler] = HOME;
  removeSouls(world);
  layTiles(world, world.parties.ruler, []);
  world.road.run = null;
  forgetStats(world);
  world.emit({ type: 'runClosed' });
}
