import { signal } from '@preact/signals';
import type { SceneView } from '../../game';

/** The scene that the player has asked to see again. */
export const replayed = signal<SceneView['id'] | null>(null);
