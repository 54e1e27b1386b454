import type { EntityId } from 'bitecs';
import { COUNT } from '../../data/pieces/numbers';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { spiltFrom, type Count } from '../../rules/pieces/count';
import { conditionsOf } from './conditions';

export function countOn({ components: { Traveller } }: World, traveller: EntityId): Count {
  return { base: Traveller.base[traveller], mult: Traveller.mult[traveller] };
}

export function addToCount(column: Uint16Array, traveller: EntityId, hundredths: number): void {
  column[traveller] = Math.min(COUNT.most, column[traveller] + Math.round(hundredths));
}

/** A blow that gets through, or a trap, spills a share of what the multiplier has gained. */
export function spill(world: World, party: Party, traveller: EntityId): void {
  const { mult } = world.components.Traveller;
  if (mult[traveller] === 0) return;
  const lost = spiltFrom(mult[traveller], conditionsOf(world, party, traveller).stats.spill);
  mult[traveller] -= lost;
  if (lost > 0) party.tell?.({ type: 'countSpilt', mult: lost, count: countOn(world, traveller) });
}
