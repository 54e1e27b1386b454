import type { EntityId } from 'bitecs';
import type { TraitId } from '../../data/ids';
import type { Account } from '../../ecs/fleet/state';
import type { SoulLoss } from '../../ecs/road/events';
import { soulsAboard } from '../../ecs/road/souls';
import { NOBODY } from '../../ecs/travel/components';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { drawAt, drawIndex, skipDraws } from '../../rules/random';
import { addPassenger, losePassenger } from '../road/passengers';
import { aboardWith } from '../road/situation';
import { conditionsOf } from './conditions';

const NONE: readonly EntityId[] = [];

/** The souls aboard who have a trait. Nameless souls have none. */
export function carriedWith(world: World, party: Party, trait: TraitId): readonly EntityId[] {
  return party.rules.namedSouls ? aboardWith(world, trait) : NONE;
}

function accountOf(world: World, courier: EntityId): Account {
  return world.fleet.accounts[world.components.Courier.road[courier]];
}

/** Two draws say who joins, whether or not anyone asks its name. */
export function gainSoul(world: World, party: Party, traveller: EntityId): void {
  const { Traveller, Dice } = world.components;
  if (Traveller.cargo[traveller] >= party.rules.mostCargo) return;
  if (party.rules.namedSouls)
    return addPassenger(world, drawAt(Dice.chances, traveller), drawAt(Dice.chances, traveller));
  skipDraws(Dice.chances, traveller, 2);
  Traveller.cargo[traveller]++;
  accountOf(world, traveller).spawned.total++;
}

/** Loses the given soul, or any one. */
export function loseSoul(
  world: World,
  party: Party,
  traveller: EntityId,
  cause: SoulLoss,
  chosen: EntityId = NOBODY,
): void {
  const {
    Traveller: { cargo },
    Dice,
  } = world.components;
  if (cargo[traveller] <= (conditionsOf(world, party, traveller).sheltered ? 1 : 0)) return;
  if (chosen !== NOBODY) return losePassenger(world, chosen, cause);
  const seat = drawIndex(Dice.chances, traveller, cargo[traveller]);
  if (party.rules.namedSouls) return losePassenger(world, soulsAboard(world)[seat], cause);
  cargo[traveller]--;
  accountOf(world, traveller).lost.total++;
}
