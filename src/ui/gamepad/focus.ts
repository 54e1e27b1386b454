// Moves the focus over whatever controls are on the screen. It knows of no screen in particular.
import { focusable } from 'tabbable';
import { primaryButton, topModal } from '../kit/primary';
import type { Direction } from './buttons';
import { nearest } from './nearest';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button]';
/** How much of a scrolling part one press goes over, where there is only text to read. */
const PAGE_SHARE = 0.6;

export function focused(): HTMLElement | undefined {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(CONTROLS) ? element : undefined;
}

/** A radio button is hidden in its label, and a switch is reached from anywhere along its row. */
export function boxOf(element: Element): DOMRect {
  return (element.closest('label') ?? element).getBoundingClientRect();
}

/** Whether a pointer could reach it where it is now. */
export function isInSight(element: Element): boolean {
  const { x, y, width, height } = boxOf(element);
  return (element.closest('label') ?? element).contains(
    document.elementFromPoint(x + width / 2, y + height / 2),
  );
}

function scrolls(element: Element): boolean {
  const hasMore =
    element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  return hasMore && /auto|scroll/.test(getComputedStyle(element).overflow);
}

function scrollerOf(element: Element | null): Element | undefined {
  if (!element) return undefined;
  return scrolls(element) ? element : scrollerOf(element.parentElement);
}

/** What has only been scrolled away can be reached; what lies under a panel cannot. */
function isReachable(element: Element): boolean {
  const scroller = scrollerOf(element.parentElement);
  return isInSight(element) || (scroller !== undefined && isInSight(scroller));
}

function controlsIn(part: Element): HTMLElement[] {
  return focusable(part).filter((each): each is HTMLElement => each.matches(CONTROLS) && isReachable(each));
}

/** The dialog on top, or else the open panel, or else the page. */
export function frontPart(): Element {
  return topModal() ?? document.querySelector('.side-panel') ?? document.body;
}

/** Scrolls the part that has the focus, or else the first one in front that can. */
export function scrollFront(pixels: number): void {
  const scroller =
    scrollerOf(focused() ?? null) ?? [frontPart(), ...frontPart().querySelectorAll('*')].find(scrolls);
  scroller?.scrollBy(0, pixels);
}

/** Returns false at the end of the text. */
function readOn(scroller: Element, way: Direction): boolean {
  const before = scroller.scrollTop;
  const top = (way === 'up' ? -1 : 1) * PAGE_SHARE * scroller.clientHeight;
  scroller.scrollBy({ top, behavior: 'instant' });
  return Math.abs(scroller.scrollTop - before) >= 1;
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}

export function moveFocus(way: Direction): void {
  const step = primaryButton();
  const from = focused() ?? (step && frontPart().contains(step) ? step : undefined);
  if (!from) {
    const inFront = controlsIn(frontPart());
    return focus(inFront.find((each) => !each.matches('.close')) ?? inFront[0]);
  }
  const others = controlsIn(topModal() ?? document.body).filter((each) => each !== from);
  const scroller = scrollerOf(from.parentElement);
  const [within, outside] = [true, false].map((isIn) =>
    others.filter((each) => Boolean(scroller?.contains(each)) === isIn),
  );
  const next = nearest(boxOf(from), way, within, boxOf);
  if (scroller && (way === 'up' || way === 'down') && !(next && isInSight(next))) {
    // Text between two controls is scrolled through, and not leapt over.
    if (readOn(scroller, way) && !(next && isInSight(next))) return;
  }
  const inSight = outside.filter(isInSight);
  const target =
    next ?? nearest(boxOf(from), way, inSight, boxOf) ?? nearest(boxOf(from), way, outside, boxOf);
  if (!target && !scroller && (way === 'up' || way === 'down')) scrollFront(way === 'up' ? -200 : 200);
  focus(target ?? from);
}
