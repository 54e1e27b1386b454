import { useLayoutEffect, useState } from 'preact/hooks';
import { stepView } from '../../game';
import { onFrame, scene, send, session } from '../kit';
import { motionSeconds } from '../kit/motion';
import { topModal } from '../kit/primary';

/** A step comes as soon as the last one has been seen, within these bounds. */
const STEP_MS = { least: 160, most: 450 };

/** 代行, switched on for one run. At anything new it waits for the player, and then carries on. */
export function useAutoWalk(): [isOn: boolean, toggle: () => void] {
  const [isOn, setOn] = useState(false);
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    let waitedMs = 0;
    return onFrame((dtMs) => {
      waitedMs += dtMs;
      const dueMs = 1000 * motionSeconds(scene.peek()?.busy ? STEP_MS.most : STEP_MS.least);
      if (waitedMs < dueMs || topModal()) return;
      waitedMs = 0;
      const autoWalk = session.peek()?.look(stepView).autoWalk;
      if (autoWalk && !autoWalk.refusal) send(autoWalk.command);
    });
  }, [isOn]);
  return [isOn, (): void => setOn(!isOn)];
}
