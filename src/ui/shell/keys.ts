import { toggleInspector } from '../inspector/opening';
import { closePanel, panel, prefer, preferences, sheet } from '../kit';
import { hotkeyOf } from '../kit/bindings';
import { buttonFor, primaryButton, topModal } from '../kit/primary';
import { keyName } from './keyNames';

const FIELDS = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';
const CONTROLS = 'button, a[href], input, summary';
/** The steps that a held key may take. */
const WALKING = '.dock:is([data-phase=roll], [data-phase=land]) .dock-step';
/** What browsers report for a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

/** Keys that have no button of their own on the screen. */
export const shortcuts = new Map<string, () => void>([
  ['m', (): void => prefer({ muted: !preferences.value.muted })],
  ['p', (): void => prefer({ profiler: !preferences.value.profiler })],
  ['o', toggleInspector],
  ['s', (): void => void (sheet.value = 'settings')],
  ['?', (): void => void (sheet.value = 'keys')],
]);

/** Space on any other control is left to the browser, which presses that one. */
function spaceTakesStep(target: Element): boolean {
  return target === primaryButton() || !target.closest(CONTROLS);
}

function actionFor(key: string, target: Element): (() => void) | undefined {
  if (key === 'escape') return panel.value && !topModal() ? closePanel : undefined;
  if (target.closest(FIELDS) || (key === ' ' && !spaceTakesStep(target))) return undefined;
  const hotkey = hotkeyOf(preferences.value.keys, key);
  const button = hotkey === ' ' ? primaryButton() : buttonFor(hotkey);
  if (button) return () => button.click();
  return topModal() ? undefined : shortcuts.get(hotkey);
}

/** Whether the browser itself would press, submit or close something for this key. */
function browserActsOn(key: string, target: Element): boolean {
  if (key === ' ') return !target.closest(FIELDS);
  return key === 'escape' || (key === 'enter' && !target.closest('textarea'));
}

function takesRoadStep(key: string, target: Element): boolean {
  const step = primaryButton();
  if (!step?.closest('.dock-step')) return false;
  if (key === 'enter') return target === step;
  return hotkeyOf(preferences.value.keys, key) === ' ' && actionFor(key, target) !== undefined;
}

/** A key that is held acts once, unless it began with a step on the road: then it walks on, as far as the next decision. */
export function listenToKeys(): void {
  let walkingKey: string | undefined;
  window.addEventListener('keydown', (event) => {
    const { target } = event;
    const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (isComposing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A browser's autofill sends a keydown with no key.
    if (!event.key || !(target instanceof Element)) return;
    const key = keyName(event);
    const action = actionFor(key, target);
    if (action || (event.repeat && browserActsOn(key, target))) event.preventDefault();
    if (!event.repeat) {
      walkingKey = takesRoadStep(key, target) ? key : undefined;
      action?.();
    } else if (key === walkingKey && primaryButton()?.closest(WALKING)) primaryButton()?.click();
  });
}
