import type { Text } from '../text';

/** Two lives that knew each other. Delivered together, they pay more and tell the rest of their story. */
export interface Acquaintance {
  lives: readonly [string, string];
  /** What they were to each other, in a few words. */
  tie: Text;
  story: Text;
}

export const ACQUAINTANCES: readonly Acquaintance[] = [];
