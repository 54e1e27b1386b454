import type { EntityId } from 'bitecs';
import { TILE_KINDS } from '../../data/road/routes';
import { squareOf, type Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import type { Stand } from '../../rules/ventures/footing';
import { kindAt, land, markAt } from '../../rules/ventures/ground';
import { meetEvent } from '../travel/events';
import { suffer, tellGrudge } from './terrain';

/** Plays the rule's part of a landing, of which `stand` is from before the move. Returns the kind of tile that is left to play. */
export function tread(world: World, party: Party, traveller: EntityId, stand: Stand): number {
  const { place, spot } = squareOf(world, traveller);
  const { signs, terrain } = stand.ground.venture;
  const [mark, before] = [markAt(stand, place), stand.footing.grudge];
  const kind = mark === 'help' ? 'plain' : kindAt(stand, place);
  const harm = land(stand, place, world.components.Dice.face[traveller]);
  if (mark) party.tell?.({ type: 'trod', spot: { ...spot }, mark, sign: signs[mark] ?? null });
  suffer(world, party, traveller, harm, 'ground');
  tellGrudge(party, stand.footing, before);
  if (mark === 'help' && terrain?.events)
    meetEvent(
      world,
      party,
      traveller,
      world.content.eventById.get(terrain.events[place % terrain.events.length])!,
    );
  return TILE_KINDS.indexOf(kind);
}
