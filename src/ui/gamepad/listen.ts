import { onFrame } from '../kit';
import { ACTIONS } from './actions';
import { marksOf, pressReader } from './buttons';
import { scrollFront } from './focus';
import './gamepad.css';
import { showHints } from './hints';
import { padMarks } from './inUse';

const HINTS_EVERY_MS = 100;
const SCROLL = { axis: 3, from: 0.25, pixelsPerMs: 0.9 };

/** Plays by any pad that is connected. Its marks show from its first press until a key or the pointer is used. */
export function listenToPads(): void {
  const pressesOf = pressReader();
  const root = document.documentElement;
  let sinceHints = 0;

  for (const type of ['pointerdown', 'keydown'])
    window.addEventListener(type, ({ isTrusted }) => {
      if (!isTrusted) return;
      root.removeAttribute('data-gamepad');
      showHints(null);
    });

  onFrame((dtMs) => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const lean = pads.reduce(
      (sum, { mapping, axes }) => sum + (mapping === 'standard' ? axes[SCROLL.axis] : 0),
      0,
    );
    if (Math.abs(lean) > SCROLL.from) scrollFront(lean * SCROLL.pixelsPerMs * dtMs);
    for (const button of pressesOf(pads, dtMs)) {
      padMarks.value = marksOf(pads.reduce((a, b) => (b.timestamp > a.timestamp ? b : a)).id);
      root.setAttribute('data-gamepad', '');
      ACTIONS[button]();
    }
    if ((sinceHints += dtMs) < HINTS_EVERY_MS || !root.hasAttribute('data-gamepad')) return;
    sinceHints = 0;
    showHints(pads.length > 0 ? padMarks.value : null);
  });
}
