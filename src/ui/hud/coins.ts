import type { RefObject } from 'preact';
import { scene, useEvents } from '../kit';
import { motionSeconds } from '../kit/motion';

const FLIGHT_MS = 650;
const MOST_IN_FLIGHT = 14;
const SCATTER_PX = 110;

function flyCoins(counter: HTMLElement, coins: number, from: { x: number; y: number }): void {
  const duration = motionSeconds(FLIGHT_MS);
  if (duration === 0) return;
  const to = counter.getBoundingClientRect();
  const room = MOST_IN_FLIGHT - document.querySelectorAll('.flying-coin').length;
  const scatter = (): number => (Math.random() - 0.5) * SCATTER_PX;
  for (let index = 0; index < Math.min(room, 1 + 2 * Math.log10(coins)); index++) {
    const coin = document.body.appendChild(
      Object.assign(document.createElement('i'), { className: 'flying-coin' }),
    );
    const scattered = `${from.x + scatter()}px ${from.y + scatter()}px`;
    const [out, wait, ms] = [1 / 3, index / 16, 1000 * duration];
    const whole = out + wait + 1;
    // The browser plays it. A tween would first read each coin's style, and so have the page laid out for each.
    coin.animate(
      [
        { translate: `${from.x}px ${from.y}px`, easing: 'ease-out' },
        { translate: scattered, offset: out / whole },
        { translate: scattered, offset: (out + wait) / whole, easing: 'cubic-bezier(0.32, 0, 0.67, 0)' },
        { translate: `${to.left}px ${to.top}px` },
      ],
      whole * ms,
    ).onfinish = (): void => coin.remove();
  }
}

/** Coins that a command brings fly to the counter: from the escort if the road paid them, else from mid-screen. */
export function useFlyingCoins(counter: RefObject<HTMLElement | null>): void {
  useEvents((events, command) => {
    const gains = events.flatMap((event) =>
      event.type === 'gained' && event.purse === 'coins' && event.amount > 0 ? [event] : [],
    );
    if (!command || gains.length === 0 || !counter.current) return;
    const isFromRoad = ['fees', 'loot', 'events', 'bribes'].includes(gains[0].source);
    const from = (isFromRoad && scene.peek()?.locate('escort')) || { x: innerWidth / 2, y: innerHeight / 2 };
    flyCoins(
      counter.current,
      gains.reduce((sum, gain) => sum + gain.amount, 0),
      from,
    );
  });
}
