// Nothing over the world may cover anything else, so what finds no room is left out until there is some.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { crowdedOut } from '../kit/notices';
import { onResize } from '../kit/sizes';

/** What may be left out, the most wanted first. A lesson, a refusal, a failure to save and the health, count and rule on the road always show. */
const BY_IMPORTANCE = [
  '.saves-warning:not(:has(.bad))',
  '.tale',
  '.goal',
  '.play:has([data-phase="judge"], [data-phase="receipt"]) .cargo',
  '.toast:last-child:not(.toast-bad, .toast-warning)',
  '.tiding',
  '.play:has([data-phase="contract"], [data-phase="judge"], [data-phase="receipt"]) .count-and-belt',
  '.ruler-moment',
  '.toast:not(:last-child)',
  '.goal-task',
  '.goal-rewards',
  '.fleet-strip',
];
const LEFT_OUT = 'data-left-out';

/** How far down the sky each of its columns reaches. */
function depths(sky: HTMLElement): number[] {
  return ([...sky.children] as HTMLElement[]).map((part) => part.offsetTop + part.offsetHeight);
}

function overflow(sky: HTMLElement, kept = 0): number {
  return depths(sky).reduce((sum, depth) => sum + Math.max(0, depth + kept - sky.offsetHeight - 1), 0);
}

/** A tiding can wait, so it never takes the last of the room in which the road is seen. */
function spareTheRoad(sky: HTMLElement): void {
  const tiding = sky.querySelector('.tiding');
  const kept = tiding && parseFloat(getComputedStyle(sky).getPropertyValue('--road-room'));
  if (kept && overflow(sky, kept) > 0) tiding.setAttribute(LEFT_OUT, '');
}

function shareOut(sky: HTMLElement): void {
  const wanting = BY_IMPORTANCE.flatMap((selector) => [...sky.querySelectorAll(selector)]);
  for (const part of sky.querySelectorAll(`[${LEFT_OUT}]`)) part.removeAttribute(LEFT_OUT);
  sky.removeAttribute('data-crowded');
  if (overflow(sky) > 0) {
    for (const part of wanting) part.setAttribute(LEFT_OUT, '');
    // What must show takes its room from the cards, which then scroll.
    sky.style.setProperty('--least', `${Math.max(...depths(sky))}px`);
    sky.toggleAttribute('data-crowded', overflow(sky) > 0);
    const least = overflow(sky);
    for (const part of wanting) {
      part.removeAttribute(LEFT_OUT);
      part.toggleAttribute(LEFT_OUT, overflow(sky) > least);
    }
  }
  spareTheRoad(sky);
  crowdedOut.value = wanting.filter((part) => part.hasAttribute(LEFT_OUT));
}

/** Shares the room between the top bar and the road's cards among the goal, the run and the notices. */
export function useRoom(sky: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const host = sky.current!;
    const share = (): void => shareOut(host);
    const arrivals = new MutationObserver(share);
    for (const column of host.children) arrivals.observe(column, { childList: true });
    const stop = onResize([host, ...host.children], share);
    window.addEventListener('resize', share);
    return (): void => {
      arrivals.disconnect();
      stop();
      window.removeEventListener('resize', share);
    };
  }, []);
}
