import { signal } from '@preact/signals';
import type { Marks } from './buttons';

/** The marks of the pad that was last used, if any has been. */
export const padMarks = signal<Marks | null>(null);
