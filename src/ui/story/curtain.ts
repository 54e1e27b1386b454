import { useEffect, useState } from 'preact/hooks';
import { onFrame, scene, useEvents } from '../kit';

const LONGEST_WAIT_MS = 5000;

/** True while a new building is still going up, so that the scene it brings about does not cover it. */
export function useCurtain(): boolean {
  const [isHeld, setHeld] = useState(false);
  useEvents((events) => {
    const types = events.map((event) => event.type);
    if (
      types.includes('buildingRaised') &&
      (types.includes('chapterFinished') || types.includes('storyEnded'))
    )
      setHeld(true);
  });
  useEffect(() => {
    if (!isHeld) return undefined;
    let waited = 0;
    return onFrame((dtMs) => {
      waited += dtMs;
      if (!scene.peek()?.busy || waited > LONGEST_WAIT_MS) setHeld(false);
    });
  }, [isHeld]);
  return isHeld;
}
