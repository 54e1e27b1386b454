// Runs in the page: changes its language and the size of its text, as another tab's settings would.
import { faultsOf, type Scope } from './faults';

export { faultsOf };

export interface Look {
  language: 'zh' | 'en';
  textSize: number;
}

const KEY = 'underworld_preferences';

export async function faultsIn(look: Look, scope: Scope): Promise<string[]> {
  localStorage.setItem(KEY, JSON.stringify({ ...JSON.parse(localStorage.getItem(KEY) ?? '{}'), ...look }));
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  // Preact renders in a microtask. To wait any longer would let the browser draw a frame that nobody sees.
  await Promise.resolve();
  // Only a layout asks for the slices of the fonts that the new words need.
  document.body.getBoundingClientRect();
  if (document.fonts.status === 'loading') await document.fonts.ready;
  // Spares the frames in which the page would notice for itself.
  dispatchEvent(new Event('resize'));
  return faultsOf(scope);
}
