import type { EntityId } from 'bitecs';
import { WEAR } from '../../data/ventures/numbers';
import { NOBODY, STANCE } from '../../ecs/travel/components';
import { sheetOf } from '../../ecs/travel/enemies';
import type { Party } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { NUMBERED_ACTS } from '../../rules/combat';
import { forceUnder, peakOf, ployRound } from '../../rules/ventures/ploys';
import { fullDamage } from '../../systems/combat/blows';
import { conditionsOf } from '../../systems/travel/conditions';
import { ployOf, shownIntent } from '../../systems/ventures/wardens';
/** What a round's attack is worth to a scout, as a share of its own health, and so what it gives up by guarding. */
const AN_ATTACK = 0.12;
/** A share of the warden's health is worth this many of its own. */
const WARDEN_HEALTH = 1;

/** How a scout answers a warden: it weighs this round and the meter that it leaves, and looks no further. */
export function guardsAgainstWarden(stage: World, party: Party, scout: EntityId): boolean {
  const {
    Fighter: { next, stance, wards },
    Footing,
  } = stage.components;
  const { stats } = conditionsOf(stage, party, scout);
  let saved = 0;
  for (let enemy = next[scout]; enemy !== NOBODY && wards[scout] === 0; enemy = next[enemy]) {
    const act = NUMBERED_ACTS[shownIntent(stage, party, scout, enemy)];
    const damage = fullDamage(sheetOf(stage, enemy), act, stats) / stats.maxHealth;
    saved += (1 - stats.guardShare) * damage + (act.takesSoul ? AN_ATTACK : 0);
  }
  const forgone = AN_ATTACK * (stance[scout] & STANCE.poised ? 2 : 1);
  const ploy = ployOf(stage, party, scout);
  if (!ploy) return saved > forgone;

  function costOf(guards: boolean): number {
    const round = ployRound(ploy!, Footing[scout].meter, guards);
    const after = ployRound(ploy!, round.meter, false);
    const peak = peakOf(ploy!, round.meter);
    // A peak that a guard would stop only costs that guard.
    const next = peak && !peak.sure ? Math.min(WEAR + AN_ATTACK, after.harm) : after.harm;
    return (
      stats.hazard * (round.harm + next) +
      WARDEN_HEALTH * (round.mend + after.mend) -
      2 * AN_ATTACK * forceUnder(ploy!, round.meter)
    );
  }
  return saved + costOf(false) - costOf(true) > forgone * forceUnder(ploy, Footing[scout].meter);
}
