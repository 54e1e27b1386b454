/** The oldest browsers that the game runs in. The build lowers syntax for them, and `check-browsers.ts` holds us to their features. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' } as const;
