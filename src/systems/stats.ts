import type { Charm } from '../data/pieces/types';
import { DEPTHS } from '../data/story/depths';
import type { StatId } from '../data/vocabulary';
import type { Ruler } from '../ecs/ruler/state';
import type { World } from '../ecs/world';
import { charmsWorn } from '../rules/pieces/build';
import { statsUnder, type Stats } from '../rules/stats';
import { fleetBonuses } from './fleet/bonuses';
import { realmBonuses } from './realm/bonuses';
import { rulerBonuses } from './ruler/bonuses';
import { storyBonuses } from './story/bonuses';
import type { Bonus } from './system';

/** Everything that changes a stat just now, a hell's own rule included. */
export function bonuses(
  world: World,
  ruler: Ruler = world.ruler,
  charms: readonly Charm[] = charmsWorn(world.content, world.pieces.build, world.road.run?.clause ?? null),
): Bonus[] {
  const depth = world.road.run?.depth;
  return [
    ...rulerBonuses(ruler),
    ...realmBonuses(world),
    ...fleetBonuses(world),
    ...storyBonuses(world),
    ...charms.flatMap(({ name, modifiers }) => (modifiers ? [{ name, modifiers }] : [])),
    ...(depth ? [DEPTHS[depth]] : []),
  ];
}

export function statsFor(world: World, ruler: Ruler, charms?: readonly Charm[]): Stats {
  return statsUnder(bonuses(world, ruler, charms).flatMap((bonus) => bonus.modifiers));
}

export function rulerStats(world: World): Stats {
  return (world.stats ??= statsFor(world, world.ruler));
}

/** One of the ruler's stats, such as attack or the fee for a hand run. */
export function statOf(world: World, stat: StatId): number {
  return rulerStats(world)[stat];
}

/** What a stat would be if the ruler were otherwise, as in other gear. */
export function statFor(world: World, ruler: Ruler, stat: StatId): number {
  return statsFor(world, ruler)[stat];
}

/** Call this after changing anything that `bonuses` reads. The game also calls it after every command. */
export function forgetStats(world: World): void {
  world.stats = null;
}
