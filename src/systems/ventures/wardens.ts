import type { EntityId } from 'bitecs';
import { INTENT_IDS } from '../../data/road/enemies';
import type { Ploy } from '../../data/ventures/types';
import { NOBODY } from '../../ecs/travel/components';
import { intentIndex, sheetOf } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { isFloor } from '../../rules/ventures/ground';
import { forceUnder, mightOf, peakOf } from '../../rules/ventures/ploys';
import { countOn } from '../travel/count';
/* A warden's fight is an ordinary one with a meter beside it. These only read; `ploys.ts` works the meter. */

/** NOBODY unless one is in this traveller's fight. It came first, so it is first in the chain while it stands. */
export function wardenOf(world: World, party: Party, traveller: EntityId): EntityId {
  const first = world.components.Fighter.next[traveller];
  return party.ground && first !== NOBODY && sheetOf(world, first).kind.boss ? first : NOBODY;
}

/** How the warden in this traveller's fight uses its meter just now. */
export function ployOf(world: World, party: Party, traveller: EntityId): Ploy | undefined {
  if (wardenOf(world, party, traveller) === NOBODY) return undefined;
  const { venture } = party.ground!;
  return isFloor(venture) ? venture.ploy?.phases[world.components.Footing[traveller].phase - 1] : undefined;
}

/** Multiplies whatever hits a warden: the count's might, and what its meter allows. */
export function forceOnWarden(world: World, party: Party, traveller: EntityId): number {
  const ploy = ployOf(world, party, traveller);
  const { meter } = world.components.Footing[traveller];
  return mightOf(countOn(world, traveller)) * (ploy ? forceUnder(ploy, meter) : 1);
}

/** The health that no single blow takes a warden below, since it turns there. */
export function turningPoint(world: World, party: Party, traveller: EntityId, enemy: EntityId): number {
  const turns =
    enemy === wardenOf(world, party, traveller) &&
    ployOf(world, party, traveller) !== undefined &&
    world.components.Footing[traveller].phase === 1;
  return turns ? Math.ceil(sheetOf(world, enemy).maxHealth / 2) : 0;
}

/** What an enemy is seen to be about to do, as an index into INTENT_IDS. */
export function shownIntent(world: World, party: Party, traveller: EntityId, enemy: EntityId): number {
  const ploy = enemy === wardenOf(world, party, traveller) && ployOf(world, party, traveller);
  const isVeiled = ploy && peakOf(ploy, world.components.Footing[traveller].meter)?.veils;
  return isVeiled ? INTENT_IDS.indexOf('veiled') : intentIndex(world, enemy);
}
