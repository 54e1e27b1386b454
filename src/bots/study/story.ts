import { ROAD_IDS, type DepthId, type RouteId } from '../../data/ids';
import type { TallyId } from '../../data/vocabulary';
import { depthsView, runView, type Session, goalView } from '../../game';
import type { Sitting } from '../sitting';

/** What a whole game shows of the story's shape. */
export interface StoryRecord {
  chapterMinutes: number[];
  /** Hand runs, won or lost, by where they ended. */
  routes: Partial<Record<RouteId, number>>;
  /** Minutes in which nothing that the chapter asked for could be done by hand. */
  waiting: number;
  /** Whether the first try at each floor and mission was won. */
  firstTries: Record<string, boolean>;
  /** The save as each floor came to be the next. */
  arrivals: Partial<Record<DepthId, string>>;
}

const BY_HAND: readonly TallyId[] = [
  'deliveries',
  'lastEscort',
  ...ROAD_IDS.map((road) => `${road}Runs` as const),
];

/** Waiting for a cooldown, for goods or for the fleet counts as well, so this errs on the high side. */
function isWaiting(session: Session): boolean {
  return !session.look(goalView).steps.some(({ goal, met }) => {
    if (met || goal.type !== 'tally') return !met && goal.type === 'flag';
    return goal.tally === 'depthsCleared'
      ? session.look(depthsView).at(-1)!.open
      : BY_HAND.includes(goal.tally);
  });
}

/** Listens to a sitting. The record fills as it is played. */
export function followStory(
  { session, minutes, chapterMinutes }: Sitting,
  keepsArrivals: boolean,
): StoryRecord {
  const story: StoryRecord = { chapterMinutes, routes: {}, waiting: 0, firstTries: {}, arrivals: {} };
  let [lastLook, waits] = [0, false];
  session.subscribe((events, command) => {
    if (!command || !['contract', 'receipt'].includes(session.view().phase)) return;
    if (waits) story.waiting += minutes() - lastLook;
    [lastLook, waits] = [minutes(), isWaiting(session)];
    const next = session.look(depthsView).at(-1)!;
    if (
      keepsArrivals &&
      next.floor > 0 &&
      next.open &&
      !(next.depth in story.firstTries) &&
      session.look(runView)?.depth !== next.depth
    )
      story.arrivals[next.depth] = session.save();
    for (const event of events) {
      if (event.type !== 'runEnded') continue;
      story.routes[event.route] = (story.routes[event.route] ?? 0) + 1;
      const { venture } = session.look(runView)!;
      if (venture) story.firstTries[venture] ??= event.outcome === 'delivered';
    }
  });
  return story;
}
