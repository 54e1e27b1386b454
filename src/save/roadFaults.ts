import { EVENTS } from '../data/road/events';
import { ROUTES } from '../data/road/routes';
import { allEnemies } from '../ecs/road/enemies';
import { allSouls, soulsAboard } from '../ecs/road/souls';
import type { Run } from '../ecs/road/state';
import { allTiles, tileAt } from '../ecs/road/tiles';
import type { World } from '../ecs/world';
import { dealRoute, lanesOf } from '../rules/board';
import { nextJunction } from '../systems/road/walking';

/** Whether every tile that the run could still reach was dealt. */
function hasItsTiles(world: World, run: Run): boolean {
  const { from } = ROUTES.lostForest.branch!;
  const routes = run.pastTurnOff && run.route !== 'lostForest' ? [run.route] : [from, 'lostForest' as const];
  const tiles = allTiles(world);
  return routes.every((route) => {
    const dealt = lanesOf(route, Infinity).filter(
      (lane) => lane === run.lane || tiles.some((tile) => tile.route === route && tile.lane === lane),
    );
    return dealRoute(route, [...lanesOf(route, 0), ...dealt], () => 0).every((spot) => tileAt(world, spot));
  });
}

function isOnItsRoad(world: World, run: Run): boolean {
  const { from } = ROUTES.lostForest.branch!;
  if (!run.pastTurnOff && (run.route !== from || (run.plan !== from && run.plan !== 'lostForest')))
    return false;
  if (run.lane && !lanesOf(run.route, Infinity).includes(run.lane)) return false;
  return run.place <= (nextJunction(world)?.at ?? ROUTES[run.route].length);
}

/**
 * Names a part of a loaded road that contradicts the rest. The schema checks each field alone, and a run whose
 * fields disagree could have no legal next step.
 */
export function roadFault(world: World): string | undefined {
  const { run, contracts } = world.road;
  const enemies = allEnemies(world).map((enemy) => world.components.Enemy.id[enemy]);
  if (!run)
    return contracts.length === 0
      ? 'contracts'
      : allSouls(world).length + allTiles(world).length + enemies.length > 0
        ? 'run'
        : undefined;

  const { phase, errand } = run;
  const skirmish = errand === 'skirmish';
  const holds: Record<string, boolean> = {
    'run.fight': (phase === 'fight') === (run.fight !== null),
    enemies:
      (phase === 'fight') === enemies.length > 0 &&
      new Set(enemies).size === enemies.length &&
      enemies.every((id) => id < run.fight!.nextEnemy),
    'run.event': run.event === null ? phase !== 'event' : EVENTS.get(run.event)!.options !== undefined,
    'run.receipt': (phase === 'receipt') === (run.receipt !== null),
    'run.move': run.move !== null || (phase !== 'land' && phase !== 'fork'),
    'run.phase': skirmish
      ? phase === 'fight' || phase === 'receipt'
      : phase !== 'fork' || nextJunction(world) !== undefined,
    'run.health': run.health > 0 || phase === 'receipt',
    souls: skirmish || phase === 'receipt' || soulsAboard(world).length > 0,
    'run.place': skirmish || isOnItsRoad(world, run),
    tiles: skirmish || hasItsTiles(world, run),
  };
  return Object.keys(holds).find((part) => !holds[part]);
}
