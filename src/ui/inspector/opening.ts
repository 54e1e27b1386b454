// All that the page loads of the inspector until it is opened.
import { computed, signal } from '@preact/signals';
import type { Probe } from '../../game';
import { route, session } from '../kit';

const isWanted = signal(false);

/** The daily road is a contest, and the inspector sees through its mist. */
export const canInspect = computed(() => session.value !== null && route.value.path !== 'daily');
export const isInspecting = computed(() => isWanted.value && canInspect.value);

/** Listens to the game on the stage while the inspector is open. Null costs nothing. */
export const inspection = signal<Probe | null>(null);

export function toggleInspector(): void {
  isWanted.value = !isWanted.value && canInspect.value;
}
