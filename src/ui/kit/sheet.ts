import { signal } from '@preact/signals';

/** Which of the page's own dialogs is open. */
export const sheet = signal<'menu' | 'settings' | 'keys' | 'saves' | 'packs' | null>(null);

/** The title screen is showing although there is a game. */
export const isStartingOver = signal(false);

export function closeSheet(): void {
  sheet.value = null;
}
