// What each button does. Where a key would do the same, the screen is sent that key, so that it needs no code for a pad.
import { session, sheet } from '../kit';
import { buttonFor, primaryButton, topModal } from '../kit/primary';
import type { PadButton } from './buttons';
import { focused, frontPart, moveFocus } from './focus';

/** Guard, the sleeve and rest: whichever the road offers. */
const OTHER_HOTKEYS = ['g', 'e', 'r'];

export function otherButton(): HTMLElement | undefined {
  return OTHER_HOTKEYS.map(buttonFor).find(Boolean);
}

export function panelTabs(): HTMLElement[] {
  return topModal() ? [] : [...document.querySelectorAll<HTMLElement>('.panel-tab')];
}

/** The row of tabs that holds the focus, or else the first in front. */
export function tabRow(): Element | null {
  return focused()?.closest('[role=tablist]') ?? frontPart().querySelector('[role=tablist]');
}

/** The focused control, if it has a value that can go up and down. */
export function dial(): HTMLInputElement | HTMLSelectElement | undefined {
  const control = focused();
  const isDial = control?.matches('select, [type=range], [type=number], [inputmode=numeric]');
  return isDial ? (control as HTMLInputElement | HTMLSelectElement) : undefined;
}

/** Returns whether the screen took it. */
function sendKey(key: string, target: Element = document.activeElement ?? document.body): boolean {
  return !target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

/** A sum moves by a unit of its second digit: 9, 10, 11, and 990, 1000, 1100. */
function steppedSum(sum: number, by: 1 | -1): number {
  const unit = 10 ** Math.max(0, String(Math.max(0, by > 0 ? sum : sum - 1)).length - 2);
  return Math.max(0, sum + by * unit);
}

function turn(control: HTMLInputElement | HTMLSelectElement, by: 1 | -1): void {
  if (control instanceof HTMLSelectElement) {
    const open = [...control.options].filter(({ disabled }) => !disabled);
    const next = open.at((open.findIndex(({ selected }) => selected) + by) % open.length);
    if (next) next.selected = true;
  } else if (control.type === 'text')
    control.value = String(steppedSum(Number(control.value.replace(/\D/g, '')), by));
  else control.stepUp(by);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function press(): void {
  const control = focused();
  if (control instanceof HTMLSelectElement) turn(control, 1);
  else if (!sendKey('Enter')) (control ?? primaryButton())?.click();
}

function back(): void {
  if (sendKey('Escape')) return;
  const dialog = topModal();
  if (dialog) dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
  else focused()?.blur();
}

function sideways(way: 'left' | 'right'): void {
  const control = dial();
  if (control?.type === 'range') turn(control, way === 'left' ? -1 : 1);
  else moveFocus(way);
}

function adjust(by: 1 | -1): void {
  const control = dial();
  if (control) turn(control, by);
  else sendKey(by < 0 ? 'ArrowLeft' : 'ArrowRight', tabRow() ?? undefined);
}

/** Past the last panel, none is open. */
function turnPanel(by: 1 | -1): void {
  const tabs = panelTabs();
  const open = tabs.findIndex((tab) => tab.getAttribute('aria-expanded') === 'true');
  (open < 0 ? tabs.at(Math.min(0, by)) : (tabs[open + by] ?? tabs[open]))?.click();
}

function toggleSheet(name: NonNullable<typeof sheet.value>): void {
  if (sheet.value === name) sheet.value = null;
  else if (sheet.value || !topModal()) sheet.value = name;
}

export const ACTIONS: Record<PadButton, () => void> = {
  press,
  back,
  step: () => primaryButton()?.click(),
  other: () => otherButton()?.click(),
  lastPanel: () => turnPanel(-1),
  nextPanel: () => turnPanel(1),
  less: () => adjust(-1),
  more: () => adjust(1),
  keys: () => toggleSheet('keys'),
  menu: () => toggleSheet(session.value ? 'menu' : 'settings'),
  up: () => moveFocus('up'),
  down: () => moveFocus('down'),
  left: () => sideways('left'),
  right: () => sideways('right'),
};
