import { gsap } from 'gsap';
import type { Scene, SceneOptions } from './contract';

export type * from './contract';

gsap.ticker.remove(gsap.updateRoot);

/** Moves every tween to `seconds`, a clock that only rises. */
export function stepTweens(seconds: number): void {
  gsap.updateRoot(seconds);
}

export function createScene(host: HTMLElement, options: SceneOptions = {}): Promise<Scene> {
  host.style.background = '#14121c';
  const nothing = (): void => undefined;
  return Promise.resolve({
    show: nothing,
    play: nothing,
    update: nothing,
    draw: nothing,
    finish: nothing,
    busy: false,
    configure: nothing,
    focus: nothing,
    follow: nothing,
    locate: () => ({ x: 0, y: 0 }),
    stats: () => ({
      renderer: 'none',
      drawn: 0,
      drawCalls: 0,
      textures: 0,
      tweens: 0,
      detail: options.detail === 'full' ? 'full' : 'low',
      recoveries: 0,
    }),
    destroy: nothing,
  });
}
