import { panel, closePanel, prefer, preferences } from '../kit';
import { primaryButton, topModal } from '../kit/primary';
import { sheet } from './sheet';

const FIELDS = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';
const CONTROLS = 'button, a[href], input, summary';
/** What browsers report for a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

/** Keys that have no button of their own on the screen. */
export const shortcuts = new Map<string, () => void>([
  ['m', (): void => prefer({ muted: !preferences.value.muted })],
  ['p', (): void => prefer({ profiler: !preferences.value.profiler })],
  ['s', (): void => void (sheet.value = 'settings')],
  ['?', (): void => void (sheet.value = 'keys')],
]);

function buttonFor(key: string): HTMLElement | undefined {
  const buttons = (topModal() ?? document).querySelectorAll<HTMLElement>('[aria-keyshortcuts]');
  return [...buttons].find(
    (button) => button.getAttribute('aria-keyshortcuts') === key && button.offsetParent,
  );
}

function actionFor(key: string, target: Element): (() => void) | undefined {
  if (key === 'escape') return panel.value && !topModal() ? closePanel : undefined;
  if (target.closest(FIELDS) || (key === ' ' && target.closest(CONTROLS))) return undefined;
  const button = key === ' ' ? primaryButton() : buttonFor(key);
  if (button) return () => button.click();
  return topModal() ? undefined : shortcuts.get(key);
}

export function listenToKeys(): void {
  window.addEventListener('keydown', (event) => {
    const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (isComposing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A browser's autofill sends a keydown with no key.
    const action =
      event.key && event.target instanceof Element && actionFor(event.key.toLowerCase(), event.target);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
