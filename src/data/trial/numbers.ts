export const TRIAL = {
  /** Questions that may be put, of a life's four. */
  asks: 2,
  /** How often the clerk rules rightly. */
  clerkRight: 0.55,
  /** Of the good souls cleared with proof, one in this many comes back with an offer. */
  gratefulEvery: 3,
  /** For beating a villain who was set free. */
  recaptureYinde: 6,
};

/** What a right ruling pays: the clerk's, the ruler's own, and the ruler's with the evidence that settles it. */
export const RULING_PAY = {
  clerk: { yinde: 6, prestige: 1 },
  ruled: { yinde: 12, prestige: 2 },
  proven: { yinde: 20, prestige: 3 },
};

/** How far ahead of the escort someone stands to wait for it, in tiles. */
export const WAITING = { nearest: 3, furthest: 10 };
