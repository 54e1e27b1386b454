import { signal } from '@preact/signals';
import type { IconId } from '../art';
import { preferences } from './preferences';
import { topModal } from './primary';

export interface ToastOptions {
  /** `bad` and `warning` show even with notifications off. */
  tone?: 'plain' | 'good' | 'bad' | 'warning';
  icon?: IconId;
  /** A toast with an action stays until it is pressed or dismissed. */
  action?: { label: string; run: () => void };
}

export interface Toast extends ToastOptions {
  id: number;
  text: string;
}

const TOAST_MS = 4000;
const MOST_TOASTS = 3;
const MOST_ANNOUNCEMENTS = 8;

export const toasts = signal<readonly Toast[]>([]);
let nextToast = 0;

/** The notices and cards for which the screen has no room just now. */
export const crowdedOut = signal<readonly Element[]>([]);

const liveRegion = Object.assign(document.createElement('div'), { className: 'sr-only', role: 'log' });
document.body.append(liveRegion);

/** Tells a screen reader. */
export function announce(text: string): void {
  // A modal dialog silences everything outside it, so the region follows the top one.
  const host = topModal() ?? document.body;
  if (liveRegion.parentElement !== host) host.append(liveRegion);
  liveRegion.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (liveRegion.childElementCount > MOST_ANNOUNCEMENTS) liveRegion.firstElementChild?.remove();
}

export function dismiss(id: number): void {
  toasts.value = toasts.peek().filter((each) => each.id !== id);
}

/** Shows a short message, and announces it. */
export function toast(text: string, options: ToastOptions = {}): void {
  announce(text);
  const matters = options.action || options.tone === 'bad' || options.tone === 'warning';
  if (!matters && !preferences.peek().notifications) return;
  const id = nextToast++;
  const shown = [...toasts.peek().filter((each) => each.text !== text), { ...options, id, text }];
  toasts.value = shown.filter((each, index) => each.action || index >= shown.length - MOST_TOASTS);
  if (!options.action) setTimeout(() => dismiss(id), TOAST_MS);
}
