import { DICE } from '../data/road/numbers';

export function faceOf(draw: number): number {
  return 1 + ((draw * DICE.faces) | 0);
}

/** A natural six offers another roll, up to three in a turn. */
export function offersAnotherRoll(face: number, rollsThisTurn: number): boolean {
  return face === DICE.faces && rollsThisTurn < DICE.rollsPerTurn;
}

/** The tiles that a face is worth, before any nudge: `guarded` by 守护骰, `swift` with 加速骰, and boosted. */
export function pipsOf(face: number, guarded: boolean, swift: boolean, boost: number): number {
  const kept = guarded && face === 1 ? 2 : face;
  return (swift ? Math.min(DICE.swiftMost, kept + DICE.swiftBonus) : kept) + boost;
}
