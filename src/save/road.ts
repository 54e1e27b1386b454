import type { EntityId } from 'bitecs';
import { z } from 'zod';
import { amount } from '../data/content/language';
import { COMBAT } from '../data/road/numbers';
import { TILE_KINDS } from '../data/road/routes';
import { PLENTY } from '../data/road/travellers';
import { allSouls, passengerOf, soulsLost, spawnSoul } from '../ecs/road/souls';
import { passengerSchema, roadSchema, spotSchema, type Passenger } from '../ecs/road/state';
import { MOST_IN_COLUMN, STANCE } from '../ecs/travel/components';
import { enemiesOf, enlistEnemy, sheetOf } from '../ecs/travel/enemies';
import { rulerOf } from '../ecs/travel/party';
import { layTiles, tilesOf } from '../ecs/travel/tiles';
import type { World } from '../ecs/world';
import { refit } from '../systems/pieces/kit';
import { playTurn } from '../systems/schedule';
import { forgetStats } from '../systems/stats';
import { carryOn } from '../systems/travel/decisions';
import { docketOf } from './docket';
import { named, readSheet, sheetSchema, writeSheet } from './enemies';
import { SaveError } from './error';
import { withVenture } from './oldDescent';
import { roadFault } from './roadFaults';
import { readRun, savedRunSchema, writeRun } from './run';
import { section } from './section';

/** Far more than any run holds. */
const MOST_ENTITIES = 500;

const enemySchema = sheetSchema.extend({
  id: amount.max(PLENTY),
  health: amount.min(1).max(MOST_IN_COLUMN),
  step: amount.max(0xffff),
  charged: z.boolean(),
  shielded: z.boolean(),
});
type SavedEnemy = z.infer<typeof enemySchema>;

const savedSchema = roadSchema.extend({
  run: savedRunSchema.nullable(),
  souls: z.array(passengerSchema.extend({ lost: z.boolean() })).max(MOST_ENTITIES),
  tiles: z.array(spotSchema.extend({ kind: z.enum(TILE_KINDS), seed: z.int32() })).max(MOST_ENTITIES),
  enemies: z.array(enemySchema).max(COMBAT.mostEnemies),
});
export type SavedRoad = z.infer<typeof savedSchema>;

function writeEnemy(world: World, enemy: EntityId): SavedEnemy {
  const { number, health, step, stance } = world.components.Fighter;
  return {
    ...writeSheet(sheetOf(world, enemy)),
    id: number[enemy],
    health: health[enemy],
    step: step[enemy],
    charged: (stance[enemy] & STANCE.charged) !== 0,
    shielded: (stance[enemy] & STANCE.shielded) !== 0,
  };
}

function readEnemy(world: World, saved: SavedEnemy, index: number): void {
  const { number, health, step, stance } = world.components.Fighter;
  const enemy = enlistEnemy(world, rulerOf(world), readSheet(world, saved, `road.enemies.${index}`));
  number[enemy] = saved.id;
  health[enemy] = saved.health;
  step[enemy] = saved.step;
  stance[enemy] = (saved.charged ? STANCE.charged : 0) | (saved.shielded ? STANCE.shielded : 0);
}

function checkNames({ content }: World, { contracts, souls, run }: SavedRoad): void {
  const check = (field: string, list: readonly Passenger[]): void =>
    list.forEach(({ life }, index) => named(content.lifeById, life, `road.${field}.${index}.life`));
  contracts.forEach((contract, index) => check(`contracts.${index}.souls`, contract.souls));
  contracts.forEach((contract, index) => check(`contracts.${index}.bench`, contract.bench));
  for (const { clause } of [...contracts, run ?? { clause: null }])
    if (clause !== null) named(content.clauseById, clause, 'road.clause');
  for (const { piece } of run?.fired ?? []) named(content.charmById, piece, 'road.run.fired');
  if (run?.venture) named(content.ventureById, run.venture.id, 'road.run.venture.id');
  for (const life of run?.venture?.haunts ?? []) named(content.lifeById, life, 'road.run.venture.haunts');
  for (const { life } of [...(run?.waiters ?? []), run?.hearing ?? { life: null }])
    if (life !== null) named(content.lifeById, life, 'road.run.life');
  check('souls', souls);
  check('run.receipt.souls', run?.receipt?.souls ?? []);
  if (run?.receipt?.judged) named(content.lifeById, run.receipt.judged.life, 'road.run.receipt.judged.life');
}

/** The contract board, the log, and the player's own run with its entities. */
export const road = section({
  schema: savedSchema,
  write: (world) => ({
    ...world.road,
    run: writeRun(world),
    souls: allSouls(world).map((soul) => ({
      ...passengerOf(world, soul),
      lost: soulsLost(world).includes(soul),
    })),
    tiles: tilesOf(world, world.parties.ruler),
    enemies: enemiesOf(world).map((enemy) => writeEnemy(world, enemy)),
  }),
  read(world, stored): void {
    const saved = withVenture(world.content, stored);
    const { run, souls, tiles, enemies, ...rest } = saved;
    checkNames(world, saved);
    const fault = roadFault(world.content, saved);
    if (fault)
      throw new SaveError('badField', {
        field: `road.${fault}`,
        problem: 'it does not fit the rest of the run',
      });

    world.road = { ...rest, docket: docketOf(world.content, rest.docket, rest.met), run: null };
    for (const { lost, ...passenger } of souls) spawnSoul(world, passenger, !lost);
    layTiles(world, world.parties.ruler, tiles);
    enemies.toSorted((a, b) => a.id - b.id).forEach((enemy, index) => readEnemy(world, enemy, index));
    if (!run) return;
    readRun(world, run);
    if (run.phase !== 'event' || world.content.eventById.has(run.event!)) return;
    forgetStats(world);
    refit(world);
    carryOn(world);
    playTurn(world, world.parties.ruler);
  },
});
