import { DICE } from '../data/road/numbers';

export function faceOf(draw: number): number {
  return 1 + ((draw * DICE.faces) | 0);
}

/** The tiles that a face's number is worth, before any nudge: `guarded` by 守护骰, `swift` with 加速骰, and boosted. */
export function pipsOf(face: number, guarded: boolean, swift: boolean, boost: number): number {
  const kept = guarded && face === 1 ? 2 : face;
  return (swift ? Math.min(DICE.swiftMost, kept + DICE.swiftBonus) : kept) + boost;
}
