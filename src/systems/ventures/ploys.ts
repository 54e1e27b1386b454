import type { EntityId } from 'bitecs';
import { ROUTE_IDS } from '../../data/ids';
import type { Ploy } from '../../data/ventures/types';
import { sheetOf } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import { LIST, push } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import { isFloor } from '../../rules/ventures/ground';
import { peakOf, ployRound } from '../../rules/ventures/ploys';
import { summon } from '../combat/acts';
import { beginFight } from '../combat/fights';
import { wound } from '../combat/strikes';
import { conditionsOf } from '../travel/conditions';
import { spill } from '../travel/count';
import { fire } from '../triggers';
import { suffer } from './terrain';
import { ployOf, wardenOf } from './wardens';
/** At the end of a floor, the count is closed and the warden stands up. Returns false if there is none still to meet. */
export function meetWarden(world: World, party: Party, traveller: EntityId): boolean {
  const [{ venture }, footing] = [party.ground!, world.components.Footing[traveller]];
  if (!isFloor(venture) || footing.phase > 0) return false;
  fire(world, party, traveller, party.kit.hooks.deliver, ROUTE_IDS.indexOf('descent'));
  footing.phase = conditionsOf(world, party, traveller).stats.wardenRage > 0 ? 2 : 1;
  beginFight(world, party, traveller, [world.content.enemyById.get(venture.warden)!]);
  push(party.work, LIST.settling, traveller);
  return true;
}

/** Ends a round against a warden. One that has just turned has a new meter, which waits for the next round. */
export function workPloy(
  world: World,
  party: Party,
  traveller: EntityId,
  began: Ploy,
  guards: boolean,
): void {
  const {
    Footing,
    Fighter: { health, number },
  } = world.components;
  if (health[traveller] === 0 || ployOf(world, party, traveller) !== began) return;
  const [warden, footing] = [wardenOf(world, party, traveller), Footing[traveller]];
  const { harm, spills, mend, summons, meter } = ployRound(began, footing.meter, guards);
  if (peakOf(began, footing.meter))
    party.tell?.({ type: 'ployPeaked', enemy: number[warden], guarded: guards });
  footing.meter = meter;
  suffer(world, party, traveller, harm, 'ploy');
  if (spills) spill(world, party, traveller);
  if (summons) summon(world, party, traveller, warden);

  const { maxHealth } = sheetOf(world, warden);
  const amount = Math.min(maxHealth - health[warden], Math.round(mend * maxHealth));
  if (amount < 0) wound(world, party, traveller, warden, -amount, 'reflection');
  if (amount <= 0) return;
  health[warden] += amount;
  party.tell?.({ type: 'enemyMended', enemy: number[warden], amount, left: health[warden] });
}
