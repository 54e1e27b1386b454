import type { EntityId } from 'bitecs';
import { INTENT_IDS, type Intent } from '../../data/road/enemies';
import { COMBAT } from '../../data/road/numbers';
import { STANCE } from '../../ecs/travel/components';
import { enemyCount, intentIndex, sheetOf } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { NUMBERED_ACTS } from '../../rules/combat';
import { SUMMONED } from '../../rules/enemies';
import { gain } from '../ruler/purses';
import { loseSoul } from '../travel/cargo';
import { conditionsOf } from '../travel/conditions';
import { spill } from '../travel/count';
import { fire } from '../triggers';
import { meetBlow } from './blows';
import { addEnemy, sightingOf } from './fights';

/** What an act does besides its blow. For a blow, it only runs if that got through. */
type ActHandler = (world: World, party: Party, traveller: EntityId, enemy: EntityId) => void;

export function summon(world: World, party: Party, traveller: EntityId, enemy: EntityId): void {
  if (enemyCount(world, traveller) >= COMBAT.mostEnemies) return;
  const kind = world.content.enemyById.get(sheetOf(world, enemy).kind.summons ?? 'wisp')!;
  const helper = addEnemy(world, party, traveller, kind, SUMMONED);
  party.tell?.({ type: 'enemySummoned', enemy: sightingOf(world, helper) });
}

/** One handler for each act, against the ruler and the couriers alike. Null where the blow is all. */
const ACT_HANDLERS: Record<Intent, ActHandler | null> = {
  strike: null,
  smash: null,
  charge: (world, _party, _traveller, enemy) =>
    void (world.components.Fighter.stance[enemy] = STANCE.charged),
  shield: (world, _party, _traveller, enemy) =>
    void (world.components.Fighter.stance[enemy] = STANCE.shielded),
  snatch: (world, party, traveller) => loseSoul(world, party, traveller, 'snatched'),

  drain(world, party): void {
    if (party.rules.belongings) gain(world, 'soulPower', -COMBAT.drain, 'events');
  },

  summon,
  veiled: null,
};

const HANDLERS = INTENT_IDS.map((intent) => ACT_HANDLERS[intent]);

/** Moves an enemy on to its next act. A smash is extra to its cycle, and a shield lasts until it acts again. */
export function passAct(world: World, enemy: EntityId): void {
  const { step, stance } = world.components.Fighter;
  if (!(stance[enemy] & STANCE.charged)) step[enemy]++;
  stance[enemy] = 0;
}

/** An enemy does what it showed. On cursed ground, any blow that gets through costs a soul. */
export function playAct(world: World, party: Party, traveller: EntityId, enemy: EntityId): void {
  const intent = intentIndex(world, enemy);
  const act = NUMBERED_ACTS[intent];
  passAct(world, enemy);
  if (!act.isBlow)
    party.tell?.({
      type: 'enemyActed',
      enemy: world.components.Fighter.number[enemy],
      intent: act.id,
      result: 'none',
      damage: 0,
    });
  else if (!meetBlow(world, party, traveller, enemy, act)) return;
  HANDLERS[intent]?.(world, party, traveller, enemy);
  if (!act.isBlow) return;
  if (!act.takesSoul && conditionsOf(world, party, traveller).cursed)
    loseSoul(world, party, traveller, 'cursed');
  spill(world, party, traveller);
  fire(world, party, traveller, party.kit.hooks.blow, intent);
}
