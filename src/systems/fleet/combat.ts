import { COURIER, PHASE } from '../../data/fleet/couriers';
import { ACT_IDS } from '../../data/ids';
import { COMBAT } from '../../data/road/numbers';
import { MET, STANCE } from '../../ecs/fleet/components';
import type { World } from '../../ecs/world';
import { BLOW_POWER, blowShare, strikePower } from '../../rules/combat';
import { drawFor, groundUnder } from './events';
import { findLoot, loseSouls } from './trips';

/** What a ghost shows: an act of its cycle, or the smash that follows a charge. */
const INTENTS = [...ACT_IDS, 'smash'] as const;
const [SNATCH, SUMMON, SMASH] = (['snatch', 'summon', 'smash'] as const).map((intent) =>
  INTENTS.indexOf(intent),
);

/** By intent: the force of the blow, and the stance that the round leaves. */
const POWER = Float64Array.from(INTENTS, (intent) => BLOW_POWER[intent] ?? 0);
const STANCE_AFTER = Uint8Array.from(INTENTS, (intent) =>
  intent === 'charge'
    ? STANCE.charged
    : intent === 'shield'
      ? STANCE.shielded
      : intent === 'snatch'
        ? STANCE.poised
        : 0,
);

/** By stance: what a shield and the poise after a guard do to the courier's hit. */
const FORCE = Float64Array.from(
  { length: 8 },
  (_, stance) =>
    (stance & STANCE.shielded ? COMBAT.shieldShare : 1) * (stance & STANCE.poised ? COMBAT.poisedPower : 1),
);

/**
 * One round of every fight. A courier acts first: it guards against a snatch, and otherwise attacks. A ghost's
 * helper stands in front of it, as health to get through.
 */
export function fightRounds(world: World): void {
  const { Transport } = world.components;
  const { stream, phase, health, loot, foe, foeHealth, foeStep, stance, met } = Transport;
  const { items, size } = world.depot.byPhase[PHASE.fighting];
  const grounds = world.depot.grounds!;
  for (let at = 0; at < size; at++) {
    const courier = items[at];
    const ground = groundUnder(grounds, Transport, courier);
    const ghost = ground.foes[foe[courier]];
    const charged = stance[courier] & STANCE.charged;
    const intent = charged ? SMASH : ghost.acts[foeStep[courier] % ghost.acts.length];
    met[courier] = MET.round;

    if (intent !== SNATCH) {
      const power = strikePower(ghost.hit, ground.critical, drawFor(stream, courier));
      const left = foeHealth[courier] - Math.round(ground.force * FORCE[stance[courier]] * power);
      if (left <= 0) {
        findLoot(loot, courier, ground.kill);
        phase[courier] = PHASE.walking;
        met[courier] = MET.victory;
        continue;
      }
      foeHealth[courier] = intent === SUMMON ? left + ghost.helper : left;
    }

    foeStep[courier] += 1 - charged;
    stance[courier] = STANCE_AFTER[intent];
    const damage = Math.ceil(
      ghost.blow * POWER[intent] * blowShare(ghost.dodge, ground.block, drawFor(stream, courier)),
    );
    if (damage >= health[courier]) {
      loot[courier] >>= 1;
      met[courier] = MET.defeat;
      loseSouls(world, courier, COURIER.mostCargo);
    } else {
      health[courier] -= damage;
      if (ground.cursed && damage > 0) loseSouls(world, courier, 1);
    }
  }
  world.fleet.turns.total += size;
}
