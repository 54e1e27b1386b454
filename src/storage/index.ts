import { DESCENT_KEY, RUNS_KEY } from './descents';
import { Keeper } from './keeper';
import { browserPlatform } from './platform';

export const keeper = new Keeper(browserPlatform());

/** Resolves once the stored Long Descent is known. */
export const descentsLoaded = keeper.descents.load();

// Each tab follows a descent that another plays on, so none can take a step twice.
window.addEventListener('storage', ({ key }) => {
  if (key === DESCENT_KEY || key === RUNS_KEY) void keeper.descents.load();
});
