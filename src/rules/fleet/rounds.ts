import type { ActId, GhostId } from '../../data/ids';
import { ENEMIES, type Intent } from '../../data/road/enemies';
import { COMBAT } from '../../data/road/numbers';
import { BLOW_POWER } from '../combat';

/** One round of a courier's fight, before the dice. A courier guards against a snatch, and otherwise attacks. */
export interface Round {
  /** Factors on the courier's hit and on the ghost's blow. Either may be 0. */
  force: number;
  blow: number;
  /** 1 where a helper comes. It stands in front of the ghost, as more health to get through. */
  summons: number;
  /** The index of the round that follows. */
  next: number;
}

/** What the last round leaves to this one. */
const AFTER = ['nothing', 'charge', 'shield', 'snatch'] as const;

function roundOf(acts: readonly ActId[], step: number, after: (typeof AFTER)[number]): Round {
  const intent: Intent = after === 'charge' ? 'smash' : acts[step];
  const force = after === 'shield' ? COMBAT.shieldShare : after === 'snatch' ? COMBAT.poisedPower : 1;
  // A smash is extra to the cycle.
  const nextStep = intent === 'smash' ? step : (step + 1) % acts.length;
  return {
    force: intent === 'snatch' ? 0 : force,
    blow: BLOW_POWER[intent] ?? 0,
    summons: Number(intent === 'summon'),
    next:
      Math.max(
        0,
        AFTER.findIndex((each) => each === intent),
      ) *
        acts.length +
      nextStep,
  };
}

/** Every state that a fight with this ghost can be in. It opens in one of the first, of which there is one for each act. */
export function roundsAgainst(ghost: GhostId): Round[] {
  const { acts } = ENEMIES[ghost];
  return AFTER.flatMap((after) => acts.map((_, step) => roundOf(acts, step, after)));
}
