import { GRADES } from '../../data/ids';
import { BENCH, CLAUSE_RULES } from '../../data/pieces/numbers';
import { ACQUAINTANCES } from '../../data/road/acquaintances';
import { GRADE_DEFS } from '../../data/road/souls';
import type { Life } from '../../data/road/types';
import type { Contract, Passenger } from '../../ecs/road/state';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick, pickWeighted } from '../../rules/random';
import { meets } from '../needs';
import { tally } from '../ruler/tallies';
import { statOf } from '../stats';
import { hearingsOf, leastHeard } from '../trial/record';

/** The soul that two draws name, who is neither resting nor already among `company`. */
export function passengerFrom(
  world: World,
  [life, grade]: readonly [number, number],
  company: readonly Passenger[],
  lives: readonly Life[] = world.content.lives,
): Passenger {
  const others = lives.filter(({ id }) => !company.some((soul) => soul.life === id));
  const weights = GRADES.map(
    (each) => GRADE_DEFS[each].weight * (each === 'common' ? 1 : statOf(world, 'rareSouls')),
  );
  return {
    life: pick(leastHeard(world, others.length > 0 ? others : lives), life).id,
    grade: GRADES[pickWeighted(weights, grade)],
  };
}

/** A board so large that every life is on it still has no life twice in one contract. */
function drawSoul(world: World, contract: Contract): Passenger {
  const listed = world.road.contracts.flatMap(everyoneIn);
  const taken = listed.length < world.content.lives.length ? listed : everyoneIn(contract);
  return passengerFrom(world, [draw(world, 'contracts'), draw(world, 'contracts')], taken);
}

/** Now and then, someone who knew one of a contract's souls. */
function drawBenchSoul(world: World, contract: Contract): Passenger {
  const soul = drawSoul(world, contract);
  const isIn = (life: string): boolean => everyoneIn(contract).some((each) => each.life === life);
  const isDue = (life: string): boolean =>
    world.content.lifeById.has(life) && hearingsOf(world, life) <= hearingsOf(world, soul.life);
  const sought = ACQUAINTANCES.flatMap(({ lives }) =>
    lives.some(isIn) ? lives.filter((life) => !isIn(life) && isDue(life)) : [],
  );
  return draw(world, 'contracts') < BENCH.acquaintance && sought.length > 0
    ? { ...soul, life: sought[0] }
    : soul;
}

/** The first contract is a plain one, and the second is the hard one when that is due. */
function drawClause(world: World): string | null {
  const { contracts } = world.road;
  if (contracts.length === 0 || !meets(world, CLAUSE_RULES.needs)) return null;
  const hard =
    contracts.length === 1 && tally(world, 'deliveries') - world.pieces.lastHard >= CLAUSE_RULES.hardEvery;
  const open = world.content.clauses.filter(
    ({ id, hard: isHard = false }) => isHard === hard && !contracts.some(({ clause }) => clause === id),
  );
  return open.length > 0 ? pick(open, draw(world, 'contracts')).id : null;
}

const seatsOf = (world: World): number => Math.max(1, statOf(world, 'cargo'));

/** Between runs, keeps the board as full, and each contract as large, as the ruler's stats allow. */
export function topUpContracts(world: World): void {
  const { road } = world;
  if (road.run) return;
  while (road.contracts.length < Math.max(1, statOf(world, 'contracts')))
    road.contracts.push({ id: road.nextContract++, souls: [], bench: [], clause: drawClause(world) });
  for (const contract of road.contracts)
    while (contract.souls.length < seatsOf(world)) contract.souls.push(drawSoul(world, contract));
  if (!meets(world, BENCH.needs)) return;
  for (const contract of road.contracts)
    while (contract.bench.length < BENCH.souls) contract.bench.push(drawBenchSoul(world, contract));
}

const everyoneIn = ({ souls, bench }: Contract): Passenger[] => [...souls, ...bench];

export function contractNumbered(world: World, id: number): Contract | undefined {
  return world.road.contracts.find((contract) => contract.id === id);
}

/** Those who could go: as many as there are seats, and then the bench. */
export function candidatesOf(world: World, { souls, bench }: Contract): Passenger[] {
  return [...souls.slice(0, seatsOf(world)), ...bench];
}

/** `picked` are places among the candidates. Without it, the first go. */
export function companyOf(world: World, contract: Contract, picked?: readonly number[]): Passenger[] {
  const candidates = candidatesOf(world, contract);
  return picked
    ? candidates.filter((_, index) => picked.includes(index))
    : contract.souls.slice(0, seatsOf(world));
}
