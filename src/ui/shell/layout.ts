import { signal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Insets } from '../../render/contract';
import { onResize, scene } from '../kit';

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener('change', () => (state.value = list.matches));
  return state;
}

/** There is no room for a panel beside the road's cards, so it takes their place. `play.css` has the same query. */
export const panelCoversDock = matches('(width < 1100px), (height < 500px)');

function insetsOf(screen: HTMLElement): Insets {
  // A docked sheet takes its column from the screen itself.
  const insets = {
    top: 0,
    right: Math.round(innerWidth - screen.getBoundingClientRect().right),
    bottom: 0,
    left: 0,
  };
  for (const part of screen.querySelectorAll<HTMLElement>('[data-covers]')) {
    const box = part.getBoundingClientRect();
    // The style sheet moves parts between edges, and says where each one is.
    const edge = getComputedStyle(part).getPropertyValue('--edge-covered') as keyof Insets | '';
    if (!edge || box.height === 0) continue;
    const depth = {
      top: box.bottom,
      right: innerWidth - box.left,
      bottom: innerHeight - box.top,
      left: box.right,
    };
    insets[edge] = Math.max(insets[edge], Math.round(depth[edge]));
  }
  return insets;
}

/** Keeps the camera told which edges of the window the interface covers. */
export function useInsets(screen: RefObject<HTMLElement | null>, onChange?: (insets: Insets) => void): void {
  const picture = scene.value;
  useLayoutEffect(() => {
    const host = screen.current;
    if (!host) return undefined;
    const stop = onResize([host, ...host.querySelectorAll('[data-covers]')], () => {
      const insets = insetsOf(host);
      onChange?.(insets);
      picture?.configure({ insets });
    });
    return (): void => {
      stop();
      picture?.configure({ insets: null });
    };
  }, [picture]);
}
