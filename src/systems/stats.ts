import type { Charm } from '../data/pieces/types';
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
import { undertakingOf, ventureBonuses, type Undertaking } from './ventures/bonuses';

/** Everything that changes a stat just now. */
export function bonuses(
  world: World,
  ruler: Ruler = world.ruler,
  charms: readonly Charm[] = charmsWorn(world.content, world.pieces.build, world.road.run?.clause ?? null),
  undertaking: Undertaking | null = undertakingOf(world),
): Bonus[] {
  return [
    ...rulerBonuses(ruler),
    ...realmBonuses(world),
    ...fleetBonuses(world),
    ...storyBonuses(world),
    ...charms.flatMap(({ name, modifiers }) => (modifiers ? [{ name, modifiers }] : [])),
    ...ventureBonuses(world, undertaking),
  ];
}

export function statsFor(
  world: World,
  ruler: Ruler,
  charms?: readonly Charm[],
  undertaking?: Undertaking | null,
): Stats {
  return statsUnder(bonuses(world, ruler, charms, undertaking).flatMap((bonus) => bonus.modifiers));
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
