import type { EntityId } from 'bitecs';
import { PAY, TRAP } from '../../data/road/numbers';
import { TILE_KINDS, type TileKind } from '../../data/road/routes';
import { TRAIT_RULES } from '../../data/road/souls';
import { MET } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import { UNSEEDED } from '../../ecs/travel/tiles';
import { LIST, push, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import type { Conditions } from '../../rules/conditions';
import { hauntsOf, type EnemyKind, type NumberedEvent } from '../../rules/content';
import { pickGroup } from '../../rules/enemies';
import { eventTable, pickEvent } from '../../rules/odds';
import { drawAt, drawSeed } from '../../rules/random';
import { SQUARE } from '../../rules/squares';
import { beginFight } from '../combat/fights';
import { dropFrom } from '../effects';
import { isBonded } from '../road/situation';
import type { TurnSystem } from '../system';
import { visit } from '../triggers';
import { carriedWith, loseSoul } from './cargo';
import { conditionsOf } from './conditions';
import { spill } from './count';
import { meetEvent } from './events';
import { changeStamina, findLoot } from './vitals';

/** What landing on a tile does. `seed` is the tile's own, or UNSEEDED. */
type TileHandler = (world: World, party: Party, traveller: EntityId, seed: number) => void;

/** The tile's draw was made when it was dealt; the odds that it is read against are those of the moment. */
export function eventOn(world: World, conditions: Conditions, seed: number): NumberedEvent {
  return pickEvent(
    (conditions.events ??= eventTable(world.content, conditions.fortune, conditions.stretch.liesOn)),
    seed,
  );
}

export function ghostsOn(world: World, conditions: Conditions, seed: number): readonly EnemyKind[] {
  return pickGroup((conditions.ghosts ??= hauntsOf(world.content, conditions.stretch.liesOn)), seed);
}

/** Before the lane and 业障 multiply it. */
export function chestCoins(world: World, party: Party, { worth }: Conditions): number {
  return PAY.chest * worth * (carriedWith(world, party, 'greedy').length > 0 ? TRAIT_RULES.greedyChest : 1);
}

/** One handler for each kind of tile, for the ruler and the couriers alike. Null where nothing happens. */
const TILE_HANDLERS: Record<TileKind, TileHandler | null> = {
  plain: null,

  event(world, party, traveller, seed): void {
    meetEvent(world, party, traveller, eventOn(world, conditionsOf(world, party, traveller), seed));
  },

  fight(world, party, traveller, seed): void {
    beginFight(world, party, traveller, ghostsOn(world, conditionsOf(world, party, traveller), seed));
  },

  chest(world, party, traveller): void {
    const conditions = conditionsOf(world, party, traveller);
    findLoot(world, party, traveller, chestCoins(world, party, conditions));
    dropFrom(world, party, traveller, conditions.stretch.liesOnDef.drops);
  },

  trap(world, party, traveller): void {
    const { stats, cursed, guarded } = conditionsOf(world, party, traveller);
    const children = carriedWith(world, party, 'child');
    changeStamina(world, party, traveller, Math.round(-TRAP.stamina * stats.trapHarm), stats.maxStamina);
    spill(world, party, traveller);
    if (children.length > 0 && !isBonded(world, 'minded'))
      return loseSoul(world, party, traveller, 'trapped', children[0]);
    if (guarded) return;
    if (cursed || drawAt(world.components.Dice.chances, traveller) < TRAP.soulChance * stats.trapHarm)
      loseSoul(world, party, traveller, 'trapped');
  },

  work: (world, party, traveller) =>
    visit(world, party, traveller, SQUARE.spot[world.components.Traveller.square[traveller]]),
};

const HANDLERS = TILE_KINDS.map((kind) => TILE_HANDLERS[kind]);

/** For each kind of tile, the list that those who land on it join. */
export const LANDING_LISTS = Int32Array.from(HANDLERS, (handler, kind) =>
  handler ? LIST.landed + kind : LIST.finishing,
);

/** Only the tile landed on acts. Each kind's landings are played together, which the processor predicts well. */
export const tiles: TurnSystem = {
  name: 'tiles',
  lists: [...LANDING_LISTS].filter((list) => list !== LIST.finishing),
  run(world, party): void {
    const { work } = party;
    const { Traveller, Dice, Tile } = world.components;
    for (let kind = 0; kind < HANDLERS.length; kind++) {
      const list = LIST.landed + kind;
      for (let at = list * work.room, end = take(work, list); at < end; at++) {
        const traveller = work.items[at];
        const seed = Tile.seed[party.tiles[SQUARE.spot[Traveller.square[traveller]]]];
        Traveller.met[traveller] = MET.tile;
        Traveller.metWhat[traveller] = kind;
        HANDLERS[kind]!(
          world,
          party,
          traveller,
          seed === UNSEEDED ? drawSeed(Dice.chances, traveller) : seed,
        );
        push(work, LIST.settling, traveller);
      }
    }
  },
};
