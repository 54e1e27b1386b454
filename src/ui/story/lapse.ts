import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import { stepView } from '../../game';
import { session, useView } from '../kit';
import { isLive } from '../kit/stage';

/**
 * Whether this lesson has been passed by as often as its `showings` allow. It is skipped for good at the
 * next receipt, because a command on the road would stop the die from rolling itself.
 */
export function useLapse(id: LessonId | undefined): boolean {
  const game = session.value;
  const passes = useMemo(() => new Map<LessonId, number>(), [game]);
  const isAtReceipt = useView(stepView).phase === 'receipt';
  const hasLapsed = (lesson: LessonId): boolean =>
    (passes.get(lesson) ?? 0) >= (LESSONS[lesson].showings ?? Infinity);

  useLayoutEffect(() => id && ((): void => void passes.set(id, (passes.get(id) ?? 0) + 1)), [id, passes]);
  useEffect(() => {
    if (!isAtReceipt || !isLive()) return;
    for (const lesson of [...passes.keys()].filter(hasLapsed)) {
      passes.delete(lesson);
      // `send` would cut the receipt's count short, and complain of a lesson that has since been learnt.
      game?.dispatch({ type: 'skipLesson', lesson });
    }
  }, [isAtReceipt]);
  return id !== undefined && hasLapsed(id);
}
