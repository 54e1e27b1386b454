import { DEPTHS } from '../data/story/depths';
import { STATS, type Modifier, type StatId } from '../data/vocabulary';
import type { Ruler } from '../ecs/ruler/state';
import type { World } from '../ecs/world';
import { fleetBonuses } from './fleet/bonuses';
import { realmBonuses } from './realm/bonuses';
import { rulerBonuses } from './ruler/bonuses';
import { storyBonuses } from './story/bonuses';
import type { Bonus } from './system';

/** Everything that changes a figure just now, a hell's own rule included. */
export function bonuses(world: World, ruler: Ruler = world.ruler): Bonus[] {
  const depth = world.road.run?.depth;
  return [
    ...rulerBonuses(ruler),
    ...realmBonuses(world),
    ...fleetBonuses(world),
    ...storyBonuses(world),
    ...(depth ? [DEPTHS[depth]] : []),
  ];
}

function combine(stat: StatId, modifiers: readonly Modifier[]): number {
  let sum = STATS[stat].base;
  let product = 1;
  for (const modifier of modifiers) {
    if (modifier.stat !== stat) continue;
    sum += modifier.add ?? 0;
    product *= modifier.times ?? 1;
  }
  const value = STATS[stat].signed ? sum * product : Math.max(0, sum * product);
  return STATS[stat].unit === 'whole' ? Math.round(value) : value;
}

/** A derived figure, such as attack or the fee for a hand run. */
export function figure(world: World, stat: StatId): number {
  if (world.figures.size === 0) {
    const modifiers = bonuses(world).flatMap((bonus) => bonus.modifiers);
    for (const each in STATS) world.figures.set(each as StatId, combine(each as StatId, modifiers));
  }
  return world.figures.get(stat)!;
}

/** What a figure would be if the ruler were otherwise, as in other gear. */
export function figureFor(world: World, ruler: Ruler, stat: StatId): number {
  return combine(
    stat,
    bonuses(world, ruler).flatMap((bonus) => bonus.modifiers),
  );
}

/** Call this after changing anything that `bonuses` reads. The game also calls it after every command. */
export function refigure(world: World): void {
  world.figures.clear();
}
