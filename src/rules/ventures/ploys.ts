import { GRUDGE, WEAR } from '../../data/ventures/numbers';
import type { Peak, Ploy } from '../../data/ventures/types';
import { factorOf, type Count } from '../pieces/count';

/* A warden's meter, and what the count and the board do to the fight. */

/** The count multiplies blows against a warden by its square root. */
export function mightOf({ base, mult }: Count): number {
  return Math.floor(10 * Math.sqrt(factorOf(base) * factorOf(mult))) / 10;
}

/** What a grudge adds to a warden's health, as a share. */
export function grudgeShare(grudge: number): number {
  return GRUDGE.health * Math.max(-GRUDGE.most, Math.min(GRUDGE.most, grudge));
}

export const peakOf = ({ full, peak }: Ploy, meter: number): Peak | undefined =>
  meter >= full ? peak : undefined;

/** No meter leaves a blow less than this share of its force. */
const LEAST_FORCE = 0.1;

/** Multiplies the ruler's blows. */
export function forceUnder(ploy: Ploy, meter: number): number {
  const opening = peakOf(ploy, meter)?.exposes ?? ploy.shell ?? 1;
  return opening * Math.max(LEAST_FORCE, 1 - (ploy.weaken ?? 0) * meter);
}

export interface PloyRound {
  /** Shares of full health: lost by the ruler, and regained by the warden or, when negative, lost. */
  harm: number;
  mend: number;
  /** Whether it strikes, and does not only wear the ruler down. */
  spills: boolean;
  summons: boolean;
  /** As the next round begins. */
  meter: number;
}

/** What the meter does at the end of a round in which the ruler guards, or does anything else. */
export function ployRound(ploy: Ploy, meter: number, guards: boolean): PloyRound {
  const { full, grows = 0, struck = 0, eased = 0, recoil = 0, burn = 0, mend = 0 } = ploy;
  const peak = peakOf(ploy, meter);
  const strikes = peak && (peak.sure || !guards);
  const blow = (guards ? 0 : meter * recoil) + (strikes ? (peak.harm ?? 0) : 0);
  return {
    harm: WEAR + meter * burn + blow,
    spills: blow > 0,
    mend: meter * mend - (guards ? (peak?.backfire ?? 0) : 0),
    summons: peak?.summons ?? false,
    meter: peak ? 0 : Math.max(0, Math.min(full, meter + grows + (guards ? -eased : struck))),
  };
}
