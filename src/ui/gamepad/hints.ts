// Pins the mark of each button to the control that it would press just now.
import { primaryButton, topModal } from '../kit/primary';
import { dial, otherButton, panelTabs, tabRow } from './actions';
import type { Marks } from './buttons';
import { boxOf, focused, frontPart, isInSight } from './focus';

type Pinned = Partial<Record<keyof Marks, Element | null>>;

/** Every other mark is at the top right. */
const AT_FOOT: readonly string[] = ['less', 'more', 'menu'];
/** Half of a mark, which stays inside the window. */
const MARGIN_PX = 14;

const layer = Object.assign(document.createElement('div'), { className: 'pad-hints' });
layer.setAttribute('aria-hidden', 'true');

/** What the triggers would turn: a value, a row of tabs, or the buttons that stand for the arrow keys. */
function triggered(): (Element | null | undefined)[] {
  if (dial()) return [dial(), dial()];
  const tabs = [...(tabRow()?.children ?? [])];
  if (tabs.length > 0) return [tabs[0], tabs.at(-1)];
  return ['Left', 'Right'].map((way) => frontPart().querySelector(`[aria-keyshortcuts=Arrow${way}]`));
}

function pinned(): Pinned {
  const press = focused() ?? primaryButton();
  const [less, more] = triggered();
  const close = frontPart().querySelector('.sheet-head .close');
  return {
    press,
    step: press === primaryButton() ? null : primaryButton(),
    back: close === press || close === primaryButton() ? null : close,
    other: otherButton() === press ? null : otherButton(),
    lastPanel: panelTabs()[0],
    nextPanel: panelTabs().at(-1),
    less,
    more,
    menu: document.querySelector('.top-menu'),
  };
}

function hint(button: string, mark: string, control: Element): HTMLElement {
  const { left, right, top, bottom } = boxOf(control);
  const within = (at: number, most: number): string =>
    `${Math.min(Math.max(at, MARGIN_PX), most - MARGIN_PX)}px`;
  const element = Object.assign(document.createElement('span'), { textContent: mark });
  element.dataset.button = button;
  element.style.left = within(button === 'less' ? left : right, innerWidth);
  element.style.top = within(AT_FOOT.includes(button) ? bottom : top, innerHeight);
  return element;
}

export function showHints(marks: Marks | null): void {
  if (!marks) return layer.remove();
  // A modal dialog is drawn over everything outside it.
  const host = topModal() ?? document.body;
  if (layer.parentElement !== host) host.append(layer);
  const shown = Object.entries(pinned()).flatMap(([button, control]) =>
    control && isInSight(control) ? hint(button, marks[button as keyof Marks], control) : [],
  );
  layer.replaceChildren(...shown);
}
