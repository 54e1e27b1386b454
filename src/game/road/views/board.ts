import type { EnemyId } from '../../../data/ids';
import type { TileKind } from '../../../data/road/routes';
import type { Text } from '../../../data/text';
import { HELPS, type SignId } from '../../../data/ventures/signs';
import { tileAt, tilesOf } from '../../../ecs/travel/tiles';
import type { World } from '../../../ecs/world';
import type { DealtTile, Spot } from '../../../rules/board';
import { hitChance } from '../../../rules/combat';
import { enemyUnder, lootUnder } from '../../../rules/conditions';
import type { Square } from '../../../rules/squares';
import type { Mark } from '../../../rules/ventures/footing';
import { foreseeAt, harmIn, isFloor, kindAt, markAt } from '../../../rules/ventures/ground';
import { grudgeShare } from '../../../rules/ventures/ploys';
import { killCoins } from '../../../systems/combat/strikes';
import { isBroken } from '../../../systems/road/mending';
import {
  isInSight,
  isVeiled,
  rulerConditions,
  rulerSquare,
  rulerStand,
} from '../../../systems/road/situation';
import { rulerStats, statOf } from '../../../systems/stats';
import { chestCoins, eventOn, ghostsOn } from '../../../systems/travel/tiles';
import { worksView, type WorkView } from '../../pieces/views/build';
import { waiterView, type WaiterView } from '../../trial/views';
import { eventHeading, type EventHeading } from './kinds';

export interface TileView extends Spot {
  /** Null while it lies face down, beyond sight. */
  kind: TileKind | null;
  broken: boolean;
  waiter?: WaiterView;
  /** What a rule of the board has put on it. */
  mark?: { role: Mark; sign: SignId | null };
}

function tileView(world: World, { route, lane, place, kind: dealt }: DealtTile): TileView {
  const [spot, stand] = [{ route, lane, place }, rulerStand(world)];
  const view = { ...spot, broken: isBroken(world, spot), waiter: waiterView(world, spot) };
  if (!stand) return { ...view, kind: dealt === 'work' || isInSight(world, spot) ? dealt : null };
  const own = { ...stand, dealtAt: (at: number): TileKind => (at === place ? dealt : stand.dealtAt(at)) };
  const hidden = isVeiled(world) && place > stand.here && place < stand.ground.length;
  const role = hidden ? 'warning' : markAt(own, place);
  return {
    ...view,
    kind: !hidden && (dealt === 'work' || isInSight(world, spot)) ? kindAt(own, place) : null,
    ...(role && { mark: { role, sign: stand.ground.venture.signs[role] ?? null } }),
  };
}

/** The tiles dealt for the player's run. Between runs there are none. */
export function boardView(world: World): TileView[] {
  return tilesOf(world, world.parties.ruler).map((tile) => tileView(world, tile));
}

/** What the player can know of a tile before landing on it. */
export interface TilePreview extends TileView {
  /** `leader` names the first of them. */
  ghosts?: { kinds: EnemyId[]; leader: Text; level: number; hit: number };
  /** In a chest, or carried by the ghosts. */
  coins?: number;
  /** The event's id, for a ruler with 魂魄感知. */
  event?: string;
  omen?: EventHeading;
  work?: WorkView;
  /** Under a rule of the board: the health that stopping here is sure to cost by the turn's end, and the share that it adds to the warden's. */
  harm?: number;
  grudge?: number;
  /** What a tile that is marked as a help does. */
  helps?: Text;
}

function hazardsOf(world: World, square: Square, face: number): Pick<TilePreview, 'harm' | 'grudge'> {
  const stand = rulerStand(world, square.index + rulerSquare(world).place - square.place);
  if (!stand || isVeiled(world)) return {};
  const { now, later, grudge } = foreseeAt(stand, square.place, face);
  const before = stand.footing.grudge;
  return {
    harm: harmIn(rulerStats(world), now) + harmIn(rulerStats(world), later),
    grudge: isFloor(stand.ground.venture) ? grudgeShare(before + grudge) - grudgeShare(before) : 0,
  };
}

/** `face` is the one that it would be reached with. */
export function tilePreview(world: World, square: Square, face = 0): TilePreview {
  return { ...contentsOf(world, square), ...hazardsOf(world, square, face) };
}

function contentsOf(world: World, square: Square): TilePreview {
  const party = world.parties.ruler;
  const tile = tileAt(world, party, square.spot)!;
  const [view, conditions] = [tileView(world, tile), rulerConditions(world, square)];
  if (view.mark?.role === 'help')
    return { ...view, kind: view.kind && 'plain', helps: HELPS[party.ground!.venture.terrain!.rule] };
  if (view.kind === 'work')
    return {
      ...view,
      work: worksView(world).find(({ route, place }) => route === view.route && place === view.place),
    };
  if (view.kind === 'chest')
    return { ...view, coins: lootUnder(conditions, chestCoins(world, party, conditions)) };
  if (view.kind === 'event' && statOf(world, 'seesEvents') > 0) {
    const { id } = eventOn(world, conditions, tile.seed);
    return { ...view, event: id, omen: eventHeading(world, id) };
  }
  if (view.kind !== 'fight') return view;
  const ghosts = ghostsOn(world, conditions, tile.seed);
  const hit = hitChance(statOf(world, 'attack'), enemyUnder(conditions, ghosts[0], 1).defense);
  return {
    ...view,
    ghosts: { kinds: ghosts.map(({ id }) => id), leader: ghosts[0].name, level: conditions.ghostLevel, hit },
    coins: ghosts.length * lootUnder(conditions, killCoins(conditions)),
  };
}
