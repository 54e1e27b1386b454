import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { Session } from '../../game';
import { Inspection } from '../../lab/inspection';
import { onFrame } from '../kit';
import { inspection } from './opening';

/** As fast as figures can be read. */
const REDRAW_MS = 250;

/** Listens to a game while the caller is mounted, and has the caller drawn again when the game has moved. */
export function useInspection(game: Session, entity: number | null): Inspection {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const watching = useMemo(() => new Inspection(game, () => performance.now()), [game]);
  useMemo(() => watching.watch(entity), [watching, entity]);
  useLayoutEffect(() => {
    let [hasMoved, sinceMs] = [false, 0];
    const unsubscribe = game.subscribe(() => (hasMoved = true));
    const leave = onFrame((dtMs) => {
      if ((sinceMs += dtMs) < REDRAW_MS || !hasMoved) return;
      [hasMoved, sinceMs] = [false, 0];
      redraw();
    });
    inspection.value = watching;
    return (): void => {
      unsubscribe();
      leave();
      if (inspection.peek() === watching) inspection.value = null;
    };
  }, [watching]);
  return watching;
}
