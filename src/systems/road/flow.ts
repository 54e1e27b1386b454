import { ROUTES } from '../../data/road/routes';
import { DEPTHS } from '../../data/story/depths';
import { allEnemies } from '../../ecs/road/enemies';
import { soulsAboard } from '../../ecs/road/souls';
import type { World } from '../../ecs/world';
import { beginFight } from '../combat/muster';
import { winFight } from '../combat/spoils';
import { closeRun, deliver, fail } from './ending';
import { clerkVerdict } from './judgement';
import { runOf } from './situation';
import { finishRoll } from './turns';

/** After anything has happened on a run, settles what follows by itself and stops at the next decision. */
export function proceed(world: World): void {
  const run = runOf(world);
  if (run.health === 0) return fail(world, 'defeated');
  if (run.errand !== 'skirmish' && soulsAboard(world).length === 0) return fail(world, 'emptied');
  if (run.fight && allEnemies(world).length === 0) winFight(world);
  if (run.fight || run.event) {
    run.phase = run.fight ? 'fight' : 'event';
    return;
  }
  if (run.errand === 'skirmish') return closeRun(world);

  const arrived = run.place === ROUTES[run.route].length;
  if (run.move) finishRoll(world, arrived);
  if (arrived) arrive(world);
  else run.phase = 'roll';
}

function arrive(world: World): void {
  const run = runOf(world);
  if (run.depth && !run.bossMet) {
    run.bossMet = true;
    beginFight(world, [DEPTHS[run.depth].boss]);
    return proceed(world);
  }
  const verdict = run.depth ? null : clerkVerdict(world);
  if (verdict === undefined) run.phase = 'judge';
  else deliver(world, verdict);
}
