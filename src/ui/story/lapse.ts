import { useEffect, useRef } from 'preact/hooks';
import { LESSONS, type LessonId } from '../../data/story/lessons';
import { session } from '../kit';
import { isLive } from '../kit/stage';

/** Skips a lesson that has been passed by as often as its `showings` allow. */
export function useLapse(id: LessonId | undefined): void {
  const game = session.value;
  const seen = useRef({ game, last: id, counts: new Map<LessonId, number>() });
  useEffect(() => {
    if (seen.current.game !== game) seen.current = { game, last: undefined, counts: new Map() };
    const { last, counts } = seen.current;
    seen.current.last = id;
    if (!last || last === id) return;
    const count = (counts.get(last) ?? 0) + 1;
    counts.set(last, count);
    // `send` would cut short whatever is being animated, and complain of a lesson that has just been learnt.
    if (count >= (LESSONS[last].showings ?? Infinity) && isLive())
      game?.dispatch({ type: 'skipLesson', lesson: last });
  }, [id, game]);
}
