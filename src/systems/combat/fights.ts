import type { EntityId } from 'bitecs';
import type { Reward } from '../../data/effects';
import { TRAIT_RULES } from '../../data/road/souls';
import type { EnemySighting, RoadEvent } from '../../ecs/road/events';
import { MET, NOBODY } from '../../ecs/travel/components';
import {
  dismissEnemy,
  enemiesOf,
  enlistEnemy,
  NO_PRIZE,
  prizeIndex,
  sheetIndex,
  sheetOf,
} from '../../ecs/travel/enemies';
import { squareOf, type Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { enemyUnder, type Conditions } from '../../rules/conditions';
import { hauntsOf, type EnemyKind } from '../../rules/content';
import { drawGroup, ENEMY_SIZES } from '../../rules/enemies';
import { drawAt, drawIndex } from '../../rules/random';
import { grudgeShare } from '../../rules/ventures/ploys';
import { isBonded } from '../road/situation';
import { carriedWith, loseSoul } from '../travel/cargo';
import { conditionsOf } from '../travel/conditions';
import { fire } from '../triggers';

function newSheet(world: World, conditions: Conditions, kind: EnemyKind, size: number, bulk = 1): number {
  const { health, attack, defense, speed } = enemyUnder(conditions, kind, ENEMY_SIZES[size]);
  const maxHealth = Math.ceil(health * bulk);
  return sheetIndex(world, { kind, level: conditions.ghostLevel, maxHealth, attack, defense, speed });
}

/** Brings an enemy into a fight, at the level of the place. `size` is an index into ENEMY_SIZES. A ghost starts anywhere in its cycle. */
export function addEnemy(
  world: World,
  party: Party,
  traveller: EntityId,
  kind: EnemyKind,
  size: number,
): EntityId {
  const { Dice, Fighter, Footing } = world.components;
  const conditions = conditionsOf(world, party, traveller);
  const sheet =
    kind.boss && party.ground
      ? newSheet(
          world,
          conditions,
          kind,
          size,
          conditions.stats.wardenHealth * (1 + grudgeShare(Footing[traveller].grudge)),
        )
      : (conditions.sheets[kind.index * ENEMY_SIZES.length + size] ??= newSheet(
          world,
          conditions,
          kind,
          size,
        ));
  const enemy = enlistEnemy(world, traveller, sheet);
  if (!kind.boss) Fighter.step[enemy] = drawIndex(Dice.chances, traveller, kind.cycle.length);
  return enemy;
}

export function sightingOf(world: World, enemy: EntityId): EnemySighting {
  const { kind, level, maxHealth } = sheetOf(world, enemy);
  return { id: world.components.Fighter.number[enemy], kind: kind.id, level, maxHealth };
}

/** The ghosts of the route that a traveller is on. */
export function ambushers(world: World, traveller: EntityId): readonly EnemyKind[] {
  return drawGroup(
    hauntsOf(world.content, squareOf(world, traveller).route),
    world.components.Dice.chances,
    traveller,
  );
}

/** The last soul has nowhere to run to, so a run is never lost before its first blow. */
function frightenTheTimid(world: World, party: Party, traveller: EntityId): void {
  const { Traveller, Dice } = world.components;
  for (const soul of carriedWith(world, party, 'timid')) {
    if (Traveller.cargo[traveller] > 1 && drawAt(Dice.chances, traveller) < TRAIT_RULES.timidFlees)
      loseSoul(world, party, traveller, 'fled', soul);
  }
}

function announce(world: World, traveller: EntityId, group: readonly EnemyKind[]): RoadEvent {
  const enemies = enemiesOf(world, traveller).map((enemy) => sightingOf(world, enemy));
  return { type: 'fightBegan', boss: group.some(({ boss }) => boss), enemies };
}

/** One fight at a time: a second that an event would start on top of it does not come. */
export function beginFight(
  world: World,
  party: Party,
  traveller: EntityId,
  group: readonly EnemyKind[],
  prize: readonly Reward[] = NO_PRIZE,
): void {
  const { Traveller, Fighter } = world.components;
  if (Fighter.step[traveller] > 0) return;
  party.met.fights++;
  Fighter.step[traveller] = Fighter.number[traveller] = 1;
  Fighter.prize[traveller] = prizeIndex(world, prize);
  if (Traveller.met[traveller] !== MET.event) {
    Traveller.met[traveller] = MET.ghost;
    Traveller.metWhat[traveller] = group[0].index;
  }
  for (let at = 0; at < group.length; at++) addEnemy(world, party, traveller, group[at], group.length - 1);
  party.tell?.(announce(world, traveller, group));
  if (party.rules.namedSouls && !isBonded(world, 'steadied')) frightenTheTimid(world, party, traveller);
  fire(world, party, traveller, party.kit.hooks.fight);
}

export function endFight(
  world: World,
  party: Party,
  traveller: EntityId,
  result: 'won' | 'slipped' | 'lost',
): void {
  const { next, step, stance, prize, number } = world.components.Fighter;
  while (next[traveller] !== NOBODY) dismissEnemy(world, traveller, next[traveller]);
  step[traveller] = stance[traveller] = prize[traveller] = number[traveller] = 0;
  party.tell?.({ type: 'fightEnded', result });
}
