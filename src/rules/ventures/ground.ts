import * as dice from './terrains/dice';
import * as figures from './terrains/figures';
import * as paths from './terrains/paths';
import * as tiles from './terrains/tiles';
import type { RouteId } from '../../data/ids';
import type { Charm } from '../../data/pieces/types';
import { ROUTES, type TileKind } from '../../data/road/routes';
import { PLENTY } from '../../data/road/travellers';
import type { Floor, Mission, TerrainId, Venture } from '../../data/ventures/types';
import type { DealtTile, Spot } from '../board';
import type { Content } from '../content';
import { bareBuild } from '../pieces/build';
import { dressed } from '../pieces/layout';
import { drawsFrom, shuffled } from '../random';
import type { Stats } from '../stats';
import { holds, type Footing, type Ground, type Mark, type Stand, type TerrainRule } from './footing';

const TERRAIN_RULES: Record<TerrainId, TerrainRule> = { ...dice, ...figures, ...paths, ...tiles };

const NO_RULE: TerrainRule = { mark: () => null };

export function ruleOf({ venture: { terrain } }: Ground): TerrainRule {
  return terrain ? TERRAIN_RULES[terrain.rule] : NO_RULE;
}

export function termsOf({ terrain }: Venture): Stand['terrain'] {
  return { harm: terrain?.harm ?? 0, pace: terrain?.pace ?? 1, slack: terrain?.slack ?? 1 };
}

export const isFloor = (venture: Floor | Mission): venture is Floor => 'depth' in venture;

/** The first so many `?` of the layout, as `haunts` says, become helps. */
export function dealGround(venture: Floor | Mission, route: RouteId, seed: number, haunts: number): Ground {
  const [{ length }, draw] = [ROUTES[route], drawsFrom(seed)];
  let letters = '';
  while (letters.length < length - 1)
    letters += venture.layout
      .split(' ')
      .flatMap((word) => shuffled([...word], draw))
      .join('');
  let left = haunts;
  letters = letters.slice(0, length - 1).replaceAll('?', () => (left-- > 0 ? '+' : '.'));
  return { venture, length, letters: `.${letters}.` };
}

const LETTER_TILES: Record<string, TileKind> = { e: 'event', f: 'fight', c: 'chest', t: 'trap' };

/** A floor's tiles, with what the belt does to those that its rule has not marked. */
export function floorTiles(content: Content, { letters }: Ground, charms: readonly Charm[]): DealtTile[] {
  const deal = [...letters].map((letter, place): DealtTile => ({
    route: 'descent',
    lane: null,
    place,
    kind: LETTER_TILES[letter] ?? 'plain',
  }));
  const isMarked = ({ place }: Spot): boolean => 'x+'.includes(letters[place]);
  return [
    ...deal.filter(isMarked),
    ...dressed(
      content,
      deal.filter((tile) => !isMarked(tile)),
      bareBuild(),
      charms,
    ),
  ];
}

export function newFooting(): Footing {
  return { turn: 0, memo: 0, marked: 0, emptied: 0, grudge: 0, phase: 0, meter: 0 };
}

/** The road's two ends are never marked. */
export function markAt(stand: Stand, place: number): Mark | null {
  return place < 1 || place >= stand.ground.length ? null : ruleOf(stand.ground).mark(stand, place);
}

export function kindAt(stand: Stand, place: number): TileKind {
  if (holds(stand.footing.emptied, place)) return 'plain';
  return ruleOf(stand.ground).tile?.(stand, place) ?? stand.dealtAt(place);
}

/** The places stepped on by a move of so many tiles. */
export function pathOf(stand: Stand, steps: number): number[] {
  const plain: number[] = [];
  for (let place = stand.here + 1; place <= Math.min(stand.here + steps, stand.ground.length); place++)
    plain.push(place);
  return plain.length === 0 ? plain : (ruleOf(stand.ground).path?.(stand, plain, steps) ?? plain);
}

/** The share of health that stopping on a place takes, by its mark. */
export function harmAt(stand: Stand, place: number): number {
  return markAt(stand, place) === 'harm'
    ? stand.terrain.harm * (ruleOf(stand.ground).weight?.(stand, place) ?? 1)
    : 0;
}

/** Plays a landing. Returns the share of health that it takes. */
export function land(stand: Stand, place: number, face: number): number {
  const harm = harmAt(stand, place);
  const further = ruleOf(stand.ground).land?.(stand, place, kindAt(stand, place), face);
  stand.here = place;
  return harm + (further ?? 0);
}

/** Ends a turn. Returns the share of health that this takes. */
export function turn(stand: Stand): number {
  stand.footing.turn = Math.min(PLENTY, stand.footing.turn + 1);
  return ruleOf(stand.ground).turn?.(stand) ?? 0;
}

/** What a landing is sure to take, at once and when its turn ends, and what it does to the warden. It changes nothing. */
export function foreseeAt(
  stand: Stand,
  place: number,
  face: number,
): { now: number; later: number; grudge: number } {
  const copy = { ...stand, footing: { ...stand.footing }, draw: (): number => 0.99 };
  const now = land(copy, place, face);
  const later = place < stand.ground.length ? turn(copy) : 0;
  return { now, later, grudge: copy.footing.grudge - stand.footing.grudge };
}

export function harmIn({ hazard, maxHealth }: Stats, share: number): number {
  return Math.round(share * hazard * maxHealth);
}
