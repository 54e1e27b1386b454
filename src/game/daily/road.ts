import { DAILY_ESCORT, MOST_DAILY_STEPS, POINTS_PER_MERIT } from '../../data/road/daily';
import { START } from '../../data/ruler/growth';
import { LESSON_IDS } from '../../data/story/lessons';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { seedFrom } from '../../rules/digest';
import { phaseOf } from '../../systems/road/situation';
import { learn } from '../../systems/ruler/skills';
import { react } from '../../systems/schedule';
import { forgetStats, statOf } from '../../systems/stats';
import type { Command } from '../commands';
import type { Outcome } from '../game';
import { newWorld } from '../newWorld';
import { refusal } from '../refusal';
import { sessionOf, type Session } from '../session';
import { dailyChoices, indexAmong } from './choices';

/** One decision: which it was, out of how many. */
export interface Pick {
  index: number;
  among: number;
}

/** One run on one date's seed. No time passes on it, and only the road's commands are open. */
export interface DailyRoad extends Session {
  readonly date: string;
  readonly picks: readonly Pick[];
  score(): number;
  finished(): boolean;
}

function dailyWorld(date: string): World {
  const { name, skills, items, ...stats } = DAILY_ESCORT;
  const world = newWorld({ name: name.zh, seed: seedFrom(date) });
  const { ruler, story } = world;
  Object.assign(ruler, stats, {
    items: { ...items },
    skills: {},
    carried: [],
    tallies: { deliveries: 10, yellowSpringsRuns: 10 },
  });
  forgetStats(world);
  for (const skill of skills) learn(world, skill);
  world.components.Traveller.stamina[rulerOf(world)] = statOf(world, 'maxStamina') / 2;
  Object.assign(story, { scenes: [], skippedLessons: [...LESSON_IDS] });
  react(world);
  world.outbox.length = 0;
  return world;
}

export function dailyScore({ ruler }: World): number {
  return Math.max(
    0,
    ruler.coins - START.coins + POINTS_PER_MERIT * (ruler.yinde - DAILY_ESCORT.yinde - ruler.yezhang),
  );
}

/** `date` is YYYY-MM-DD. */
export function dailyRoad(date: string): DailyRoad {
  const world = dailyWorld(date);
  const session = sessionOf(world);
  const picks: Pick[] = [];
  const finished = (): boolean => phaseOf(world) === 'receipt' || picks.length >= MOST_DAILY_STEPS;
  const actions = (): Command[] => (finished() ? [] : dailyChoices(world));

  function dispatch(command: Command): Outcome {
    const error = session.check(command);
    if (error) return { ok: false, error };
    const choices = actions();
    const index = command.type === 'autoWalk' && !finished() ? 0 : indexAmong(world, choices, command);
    if (index < 0) return { ok: false, error: refusal('notOnDailyRoad') };
    picks.push({ index, among: choices.length });
    return session.dispatch(choices[index]);
  }

  return {
    ...session,
    date,
    picks,
    actions,
    dispatch,
    advance: () => [],
    finished,
    score: () => dailyScore(world),
  };
}
