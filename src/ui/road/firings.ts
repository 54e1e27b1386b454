// A command's events all come at once. These are handed on one by one, as the picture gets to them.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from '../../game';
import { onFrame, scene, useEvents } from '../kit';
import { motionSeconds } from '../kit/motion';
import { onCue } from '../kit/stage';

export type Firing = Extract<GameEvent, { type: 'pieceFired' | 'countSpilt' }>;

const JUMP_MS = 380;

export function isFiring(event: GameEvent): event is Firing {
  return event.type === 'pieceFired' || event.type === 'countSpilt';
}

/** Hears each piece fire and each spill. `isLast` marks the last that was waiting. */
export function useFirings(listener: (event: Firing, isLast: boolean) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  const waiting = useRef<Firing[]>([]).current;
  const tellNext = (): void => latest.current(waiting.shift()!, waiting.length === 0);

  useEvents((events) => void waiting.push(...events.filter(isFiring)));

  useLayoutEffect(() => {
    // With no picture, or once it has skipped to the end, whatever is left comes at once.
    const stopFrames = onFrame(() => {
      while (waiting.length > 0 && !scene.peek()?.busy) tellNext();
    });
    const stopCues = onCue((cue) => {
      const [next] = waiting;
      const isShown =
        next?.type === 'pieceFired' ? cue.type === 'piece' && cue.piece === next.piece : cue.type === 'spilt';
      if (next && isShown) tellNext();
    });
    return (): void => {
      stopFrames();
      stopCues();
    };
  }, []);
}

function animate(element: Element | null | undefined, frames: PropertyIndexedKeyframes): void {
  const duration = 1000 * motionSeconds(JUMP_MS);
  if (duration > 0) element?.animate(frames, { duration, easing: 'ease-out' });
}

export function jump(element: Element | null | undefined): void {
  animate(element, { translate: ['0 0', '0 -0.5rem', '0 0'], scale: ['1', '1.3', '1'] });
}

export function shudder(element: Element | null | undefined): void {
  animate(element, { translate: ['0 0', '-0.3rem 0.3rem', '0.3rem 0.2rem', '-0.2rem 0.1rem', '0 0'] });
}
