import { ROUTES } from '../data/road/routes';
import type { Content } from '../rules/content';
import { drawsFrom } from '../rules/random';
import { dealGround, newFooting, ruleOf, termsOf } from '../rules/ventures/ground';
import type { SavedRoad } from './road';

const OLD_LENGTH = 14;
/** It set out against no rule and a weaker warden, and with no pieces. */
const BOWLS = 4;

/**
 * A descent that began under version 1 was shorter, and had no rule of the board. It goes on as far from its warden as
 * it was, under its floor's rule from there.
 */
export function withVenture(content: Content, road: SavedRoad): SavedRoad {
  const { run, tiles } = road;
  if (!run?.depth || run.venture || run.route !== 'descent' || run.place > OLD_LENGTH) return road;
  const [floor, added] = [
    content.floors.find(({ depth }) => depth === run.depth)!,
    ROUTES.descent.length - OLD_LENGTH,
  ];
  const place = run.place + added;
  const footing = { ...newFooting(), phase: Number(run.fight?.boss ?? false) };
  const ground = dealGround(floor, 'descent', 0, 0);
  ruleOf(ground).begin?.({
    terrain: termsOf(floor),
    ground,
    footing,
    here: place,
    dealtAt: () => 'plain',
    draw: drawsFrom(0),
  });
  const venture = { id: floor.id, seed: 0, haunts: [], bowls: BOWLS, flight: 0, haul: 0, dosed: false };
  return {
    ...road,
    run: { ...run, place, venture, footing },
    tiles: [
      ...Array.from({ length: added }, (_, each) => ({
        route: run.route,
        lane: null,
        place: each,
        kind: 'plain' as const,
        seed: 0,
      })),
      ...tiles.map((tile) => ({ ...tile, place: tile.place + added })),
    ],
  };
}
