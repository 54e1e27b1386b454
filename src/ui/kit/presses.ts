// One press is one act. By the second half of a double click or tap the screen has moved on, and that half
// would press whatever has taken the first one's place. It is dropped here, before any control hears of it.

/** A press follows the last one closely if it comes this soon after that one's work was done, and this near. */
const CLOSELY = { ms: 300, pixels: 32 };
/** A run of presses that lasts longer than this is no triple click: someone is drumming, and means each one. */
const DRUMMING_FROM_MS = 450;

const CONTROLS = 'button, a, label, select, summary, [type=radio], [type=checkbox], [type=range]';

let last = { x: NaN, y: NaN, doneAt: 0, taps: 0 };
let press = { at: 0, isMouse: true, isClose: false, taps: 0 };
let runBeganAt = 0;
/** What the last press that was let through fell on. Held firmly, it would keep a closed screen and its game in memory. */
let pressed: WeakRef<Element> | undefined;

function begin({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void {
  const isClose =
    timeStamp - last.doneAt < CLOSELY.ms && Math.hypot(clientX - last.x, clientY - last.y) < CLOSELY.pixels;
  press = { at: timeStamp, isMouse: pointerType === 'mouse', isClose, taps: isClose ? last.taps + 1 : 1 };
}

/** Its place in a run of presses. The system counts a mouse's, at the player's own setting; not every phone counts taps. */
function placeInRun({ detail }: MouseEvent): number {
  return press.isMouse ? detail : press.taps;
}

function controlOf({ target }: Event): Element {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : document.body;
}

function isEcho(event: MouseEvent): boolean {
  const place = placeInRun(event);
  const control = controlOf(event);
  const isNextStep = control.matches('[data-primary]');
  // A drummer means the same control or the next step, never some other choice that has slid under the finger.
  if (place > 2)
    return (
      press.at - runBeganAt < DRUMMING_FROM_MS ||
      (press.isClose && !isNextStep && control !== pressed?.deref())
    );
  // A system allows a double click half a second, in which a practised player has gone on to the next step.
  return place === 2 && (press.isClose || !isNextStep);
}

function click(event: MouseEvent): void {
  // A key or a script made it.
  if (event.detail === 0) return;
  if (placeInRun(event) === 1) runBeganAt = press.at;
  if (isEcho(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else pressed = new WeakRef(controlOf(event));
  const clicked = (last = { x: event.clientX, y: event.clientY, doneAt: Infinity, taps: press.taps });
  setTimeout(() => (clicked.doneAt = performance.now()));
}

/** An echo focuses, opens, slides and selects nothing. A double click that began on text still selects a word. */
function keepFocus(event: MouseEvent): void {
  if (pressed?.deref()?.matches(CONTROLS) && isEcho(event)) event.preventDefault();
}

export function dropEchoes(): void {
  const first = { capture: true };
  window.addEventListener('pointerdown', begin, first);
  window.addEventListener('mousedown', keepFocus, first);
  window.addEventListener('click', click, first);
}
