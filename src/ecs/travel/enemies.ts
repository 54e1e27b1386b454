import type { EntityId } from 'bitecs';
import type { Reward } from '../../data/effects';
import { TURN_TICKS } from '../../data/fleet/couriers';
import { INTENT_IDS, type Intent } from '../../data/road/enemies';
import { COMBAT } from '../../data/road/numbers';
import type { EnemyKind } from '../../rules/content';
import type { World } from '../world';
import { NOBODY, STANCE } from './components';
import { spawnCrowd } from './crowd';
import { rulerOf } from './party';

/** The stats that all enemies of one kind, level and size share. */
export interface EnemySheet {
  kind: EnemyKind;
  level: number;
  maxHealth: number;
  attack: number;
  defense: number;
  speed: number;
}

/**
 * Enemies are entities that fights borrow and give back, so a fight adds and removes nothing. Idle ones lie on
 * shelves, in chains by `Fighter.next`. Each tick of a round has a shelf of its own, so its couriers meet the same
 * neighbouring rows every time, and not rows from all over memory. The last shelf holds those never used.
 */
export interface EnemyPool {
  shelves: Int32Array;
  /** The shelf of the tick under way. */
  shelf: number;
  /** How many are on the last shelf. */
  unused: number;
  sheets: EnemySheet[];
  sheetByKey: Map<string, number>;
  prizes: (readonly Reward[])[];
}

export const NO_PRIZE: readonly Reward[] = [];

const UNUSED = TURN_TICKS;

export function createEnemyPool(): EnemyPool {
  return {
    shelves: new Int32Array(UNUSED + 1),
    shelf: 0,
    unused: 0,
    sheets: [],
    sheetByKey: new Map(),
    prizes: [NO_PRIZE],
  };
}

function shelve({ enemyPool, components }: World, enemy: EntityId, shelf: number): void {
  components.Fighter.next[enemy] = enemyPool.shelves[shelf];
  enemyPool.shelves[shelf] = enemy;
}

function restock(world: World, count: number): void {
  const { Fighter, Enemy } = world.components;
  spawnCrowd(world, count, [Fighter, Enemy], (enemy) => shelve(world, enemy, UNUSED));
  world.enemyPool.unused += count;
}

/** Sees that this many are unused, beyond those that the ruler could need. It may replace the columns. */
export function stockEnemies(world: World, wanted: number): void {
  const short = wanted + COMBAT.mostEnemies - world.enemyPool.unused;
  if (short > 0) restock(world, short);
}

export function sheetIndex(
  { enemyPool: { sheets, sheetByKey } }: World,
  { kind, level, maxHealth, attack, defense, speed }: EnemySheet,
): number {
  const key = [kind.id, level, maxHealth, attack, defense, speed].join();
  if (!sheetByKey.has(key))
    sheetByKey.set(key, sheets.push({ kind, level, maxHealth, attack, defense, speed }) - 1);
  return sheetByKey.get(key)!;
}

export function prizeIndex({ enemyPool: { prizes } }: World, prize: readonly Reward[]): number {
  const known = prize.length === 0 ? 0 : prizes.indexOf(prize);
  return known >= 0 ? known : prizes.push(prize) - 1;
}

export function sheetOf({ enemyPool, components }: World, enemy: EntityId): EnemySheet {
  return enemyPool.sheets[components.Enemy.sheet[enemy]];
}

/** Borrows an enemy, unhurt, and puts it last in a traveller's fight. */
export function enlistEnemy(world: World, traveller: EntityId, sheet: number): EntityId {
  const { enemyPool } = world;
  const { health, next, step, stance, number } = world.components.Fighter;
  const shelf = enemyPool.shelves[enemyPool.shelf] === NOBODY ? UNUSED : enemyPool.shelf;
  const enemy = enemyPool.shelves[shelf];
  enemyPool.shelves[shelf] = next[enemy];
  if (shelf === UNUSED) enemyPool.unused--;
  let last = traveller;
  while (next[last] !== NOBODY) last = next[last];
  next[last] = enemy;
  next[enemy] = NOBODY;
  world.components.Enemy.sheet[enemy] = sheet;
  health[enemy] = enemyPool.sheets[sheet].maxHealth;
  step[enemy] = stance[enemy] = 0;
  number[enemy] = number[traveller]++;
  return enemy;
}

export function dismissEnemy(world: World, traveller: EntityId, enemy: EntityId): void {
  const { next } = world.components.Fighter;
  let before = traveller;
  while (next[before] !== enemy) before = next[before];
  next[before] = next[enemy];
  shelve(world, enemy, world.enemyPool.shelf);
}

export function enemyCount({ components }: World, traveller: EntityId): number {
  const { next } = components.Fighter;
  let count = 0;
  for (let enemy = next[traveller]; enemy !== NOBODY; enemy = next[enemy]) count++;
  return count;
}

/** In the order in which they came, which is the order in which they act. The systems walk the chain instead. */
export function enemiesOf(world: World, traveller: EntityId = rulerOf(world)): EntityId[] {
  const first = world.components.Fighter.next[traveller];
  return first === NOBODY ? [] : [first, ...enemiesOf(world, first)];
}

/** Whom soldiers go for, and a traveller unless told otherwise. NOBODY once all have fallen. */
export function weakestEnemy({ components }: World, traveller: EntityId): EntityId {
  const { next, health } = components.Fighter;
  let weakest = next[traveller];
  for (let enemy = weakest; enemy !== NOBODY; enemy = next[enemy])
    if (health[enemy] < health[weakest]) weakest = enemy;
  return weakest;
}

const SMASH = INTENT_IDS.indexOf('smash');

/** What an enemy will do next, as an index into INTENT_IDS. */
export function intentIndex(world: World, enemy: EntityId): number {
  const { step, stance } = world.components.Fighter;
  const { cycle } = sheetOf(world, enemy).kind;
  return stance[enemy] & STANCE.charged ? SMASH : cycle[step[enemy] % cycle.length];
}

export function intentOf(world: World, enemy: EntityId): Intent {
  return INTENT_IDS[intentIndex(world, enemy)];
}
