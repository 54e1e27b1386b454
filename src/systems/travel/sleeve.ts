import type { EntityId } from 'bitecs';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { drawFace, noteSteering } from '../ventures/terrain';

/** The pips that the roll in hand would have with another face in its place. Whatever was added to it stays. */
export function pipsWith(
  { components: { Dice } }: World,
  { kit }: Party,
  traveller: EntityId,
  face: number,
): number {
  return Math.max(1, Dice.pips[traveller] - kit.numbers[Dice.face[traveller]] + kit.numbers[face]);
}

/** 袖骰: the face just rolled goes into the sleeve. The one that was there is played, or else a new one is rolled, free. */
export function useSleeve(world: World, party: Party, traveller: EntityId): void {
  const { face, pips, sleeve, sleeved } = world.components.Dice;
  const kept = face[traveller];
  const rerolled = sleeve[traveller] === 0;
  const played = rerolled ? drawFace(world, party, traveller) : sleeve[traveller];
  pips[traveller] = pipsWith(world, party, traveller, played);
  face[traveller] = played;
  sleeve[traveller] = kept;
  if (!rerolled) sleeved[traveller] ^= 1;
  noteSteering(world, party, traveller, 'sleeve');
  party.tell?.({ type: 'sleeved', kept, face: played, pips: pips[traveller], rerolled });
}
