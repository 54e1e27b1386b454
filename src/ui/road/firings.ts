// A command's events all come at once. These are handed on one by one, as the picture gets to them.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from '../../game';
import { onFrame, scene, useEvents } from '../kit';
import { motionSeconds } from '../kit/motion';

export type Firing = Extract<GameEvent, { type: 'pieceFired' | 'countSpilt' }>;

const JUMP_MS = 380;

/** About how long the picture takes over each. */
const SHOWN_MS: Partial<Record<GameEvent['type'], number>> = {
  rolled: 400,
  struck: 300,
  enemyActed: 300,
  pieceFired: 200,
  countSpilt: 200,
};
const HOP_MS = 90;

export function isFiring(event: GameEvent): event is Firing {
  return event.type === 'pieceFired' || event.type === 'countSpilt';
}

/** Hears each piece fire and each spill. `isLast` marks the last of a command. */
export function useFirings(listener: (event: Firing, isLast: boolean) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  const waiting = useRef<{ event: Firing; inMs: number }[]>([]).current;
  const tellNext = (): void => latest.current(waiting.shift()!.event, waiting.length === 0);

  useEvents((events, command) => {
    if (!command) return;
    while (waiting.length > 0) tellNext();
    let ms = 0;
    for (const event of events) {
      if (isFiring(event)) waiting.push({ event, inMs: 1000 * motionSeconds(ms) });
      ms += event.type === 'walked' ? HOP_MS * event.path.length : (SHOWN_MS[event.type] ?? 0);
    }
  });

  useLayoutEffect(
    () =>
      onFrame((dtMs) => {
        for (const each of waiting) each.inMs -= dtMs;
        while (waiting.length > 0 && (waiting[0].inMs <= 0 || !scene.peek()?.busy)) tellNext();
      }),
    [],
  );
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
