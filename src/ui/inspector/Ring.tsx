import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Thing } from '../../game';
import { onFrame, scene } from '../kit';

/** Marks the inspected thing in the picture, and goes with it. */
export function Ring({ thing }: { thing: Thing }): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function place(): void {
      const at = scene.peek()?.find(thing);
      ring.current!.hidden = !at;
      if (at) ring.current!.style.translate = `${Math.round(at.x)}px ${Math.round(at.y)}px`;
    }
    place();
    return onFrame(place);
  }, [JSON.stringify(thing)]);
  return <div ref={ring} class="inspector-ring" />;
}
