import { addComponent, hasComponent } from 'bitecs';
import { z } from 'zod';
import { ENEMY_IDS, TILE_KINDS } from '../data/ids';
import { COMBAT } from '../data/road/numbers';
import { allEnemies } from '../ecs/road/enemies';
import { allSouls, passengerOf, spawnSoul } from '../ecs/road/souls';
import { passengerSchema, roadSchema, spotSchema } from '../ecs/road/state';
import { allTiles } from '../ecs/road/tiles';
import { rowOf, spawn } from '../ecs/rows';
import { amount } from '../ecs/schema';
import { SaveError } from './error';
import { roadFault } from './roadFaults';
import { section } from './section';

/** Far more than any run holds. */
const MOST_ENTITIES = 500;

const enemySchema = z.object({
  id: amount,
  kind: z.enum(ENEMY_IDS),
  level: amount,
  health: amount.min(1),
  maxHealth: amount.min(1),
  attack: amount,
  defense: amount,
  speed: amount,
  step: amount,
  charged: z.boolean(),
  shielded: z.boolean(),
});

/** The contract board, the log, and the player's own run with its entities. */
export const road = section({
  schema: roadSchema.extend({
    souls: z.array(passengerSchema.extend({ lost: z.boolean() })).max(MOST_ENTITIES),
    tiles: z.array(spotSchema.extend({ kind: z.enum(TILE_KINDS), seed: z.int32() })).max(MOST_ENTITIES),
    enemies: z.array(enemySchema).max(COMBAT.mostEnemies),
  }),
  write: (world) => ({
    ...world.road,
    souls: allSouls(world).map((soul) => ({
      ...passengerOf(world, soul),
      lost: hasComponent(world, soul, world.components.Lost),
    })),
    tiles: allTiles(world),
    enemies: allEnemies(world).map((enemy) => rowOf(world.components.Enemy, enemy)),
  }),
  read(world, { souls, tiles, enemies, ...rest }): void {
    const { Lost, Tile, Enemy } = world.components;
    world.road = rest;
    for (const { lost, ...passenger } of souls) {
      const soul = spawnSoul(world, passenger);
      if (lost) addComponent(world, soul, Lost);
    }
    for (const tile of tiles) spawn(world, Tile, tile);
    for (const enemy of enemies) spawn(world, Enemy, enemy);
    const fault = roadFault(world);
    if (fault)
      throw new SaveError('badField', {
        field: `road.${fault}`,
        problem: 'it does not fit the rest of the run',
      });
  },
});
