import type { RouteId } from '../data/ids';
import { dealRoute, lanesOf } from '../rules/board';
import type { Content } from '../rules/content';
import { BRANCH, sameSpot, spotIndexOf, squareAt, SQUARES, TURN_OFF, type Square } from '../rules/squares';
import { isFloor } from '../rules/ventures/ground';
import type { SavedRoad } from './road';
import type { SavedRun } from './run';

/** Whether every tile that the run could still reach was dealt. */
function hasItsTiles({ tiles }: SavedRoad, run: SavedRun): boolean {
  const routes: RouteId[] = run.pastTurnOff && run.route !== BRANCH ? [run.route] : [TURN_OFF.from, BRANCH];
  return routes.every((route) => {
    const dealt = lanesOf(route, Infinity).filter(
      (lane) => lane === run.lane || tiles.some((tile) => tile.route === route && tile.lane === lane),
    );
    return dealRoute(route, [...lanesOf(route, 0), ...dealt], () => 0).every((spot) =>
      tiles.some((tile) => sameSpot(tile, spot)),
    );
  });
}

function fitsItsVenture(
  { ventureById }: Content,
  { venture, footing, depth, route, plan, fight }: SavedRun,
): boolean {
  const own = venture && ventureById.get(venture.id)!;
  const below = own && isFloor(own) ? own.depth : null;
  return (
    (venture === null) === (footing === null) &&
    depth === below &&
    [route, plan].every((each) => (each === 'descent') === (depth !== null)) &&
    (!depth || !fight?.boss || footing!.phase > 0) &&
    (own?.terrain?.rule !== 'tether' || footing!.memo >= 0)
  );
}

/**
 * Names a part of a saved road that contradicts the rest. The schema checks each field alone, and a run whose
 * fields disagree could have no legal next step.
 */
export function roadFault(content: Content, road: SavedRoad): string | undefined {
  const { run, contracts, souls, tiles } = road;
  const enemies = road.enemies.map(({ id }) => id);
  if (!run)
    return contracts.length === 0
      ? 'contracts'
      : souls.length + tiles.length + enemies.length > 0
        ? 'run'
        : undefined;

  const { phase, move } = run;
  const skirmish = run.errand === 'skirmish';
  const square = SQUARES[squareAt(run.route, run.lane, run.place, run.pastTurnOff)] as Square | undefined;
  const event = run.event === null ? undefined : content.eventById.get(run.event);
  const holds: Record<string, boolean> = {
    'run.fight': (phase === 'fight') === (run.fight !== null),
    enemies:
      (phase === 'fight') === enemies.length > 0 &&
      new Set(enemies).size === enemies.length &&
      enemies.every((id) => id > 0 && id < run.fight!.nextEnemy),
    'run.event': run.event === null ? phase !== 'event' : !event || event.options !== undefined,
    'run.receipt': (phase === 'receipt') === (run.receipt !== null),
    'run.receipt.judged': !run.receipt?.judged || road.met.includes(`life:${run.receipt.judged.life}`),
    'run.move': phase === 'land' ? move?.nudge === null : phase !== 'fork' || move !== null,
    'run.place':
      square !== undefined &&
      (skirmish ? square.toEnd === 0 : square.toJunction >= 0) &&
      (run.pastTurnOff || run.plan === TURN_OFF.from || run.plan === BRANCH),
    'run.phase': skirmish
      ? phase === 'fight' || phase === 'receipt'
      : (phase !== 'fork' && phase !== 'land') ||
        (phase === 'fork') === (move?.pips ?? 0) + (move?.nudge ?? 0) > (square?.toJunction ?? 0),
    'run.venture': fitsItsVenture(content, run),
    'run.health': run.health > 0 || phase === 'receipt',
    souls: skirmish || phase === 'receipt' || souls.some(({ lost }) => !lost),
    tiles: tiles.every((tile) => spotIndexOf(tile) >= 0) && (skirmish || hasItsTiles(road, run)),
  };
  return Object.keys(holds).find((part) => !holds[part]);
}
