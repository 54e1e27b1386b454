import type { Cost } from '../../data/effects';
import { ZONE_IDS, type BuildingId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { BUILDINGS } from '../../data/realm/buildings';
import { HALL, SWITCH_CRYSTALS } from '../../data/realm/numbers';
import {
  SPECIALISATION_BLUEPRINT,
  SPECIALISATIONS,
  type SpecialisationId,
} from '../../data/realm/specialisations';
import { ZONES } from '../../data/realm/zones';
import { t } from '../../data/text';
import { buildingOf, levelOf, specialisationOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { levelCost } from '../../rules/buildings';
import { pay } from '../ruler/purses';
import { practiseStat } from '../ruler/skills';
import { addTally } from '../ruler/tallies';
import { forgetStats, statOf } from '../stats';
import { startCooldown } from './cooldown';
import { raiseBuilding } from './raise';

const BLUEPRINT = t('图纸', 'Blueprint');

export const blueprintFlag = (kind: BuildingId): string => `blueprint:${kind}`;

/** What a level needs besides its zone, its cooldown and its cost. */
export function levelNeeds(kind: BuildingId, level: number): Need[] {
  const { needs = [], blueprint } = BUILDINGS[kind];
  const hall: Need[] =
    kind === 'yanwangHall'
      ? []
      : [{ type: 'building', building: 'yanwangHall', at: Math.min(level, HALL.unbound) }];
  if (level > 1) return hall;
  return blueprint
    ? [...needs, { type: 'flag', flag: blueprintFlag(kind), label: BLUEPRINT }]
    : [...hall, ...needs];
}

/** All that the next level waits for but its cooldown and its cost, beginning with what opens its zone. */
export function nextLevelNeeds(world: World, kind: BuildingId): Need[] {
  const zones = ZONE_IDS.slice(0, ZONE_IDS.indexOf(BUILDINGS[kind].zone) + 1);
  return [...zones.flatMap((zone) => ZONES[zone].needs), ...levelNeeds(kind, levelOf(world, kind) + 1)];
}

export function nextLevelCost(world: World, kind: BuildingId): Cost {
  return levelCost(kind, levelOf(world, kind) + 1, statOf(world, 'buildCost'));
}

/** Instant. An upgrade starts the building's cooldown; putting it up does not. */
export function build(world: World, kind: BuildingId): void {
  pay(world, nextLevelCost(world, kind), 'building');
  practiseStat(world, 'buildCost');
  raiseBuilding(world, kind);
  const level = levelOf(world, kind);
  if (level === 1) return;
  const building = buildingOf(world, kind)!;
  world.components.Building.upgradedAt[building] = world.tick;
  addTally(world, 'upgrades');
  if (level < BUILDINGS[kind].maxLevel) startCooldown(world, building);
}

export function specialisationCost(world: World, kind: BuildingId): Cost {
  const reputation = SPECIALISATION_BLUEPRINT[BUILDINGS[kind].zone];
  return specialisationOf(world, kind) ? { reputation, crystals: SWITCH_CRYSTALS } : { reputation };
}

export function specialise(world: World, specialisation: SpecialisationId): void {
  const { building } = SPECIALISATIONS[specialisation];
  pay(world, specialisationCost(world, building), 'building');
  world.components.Building.specialisation[buildingOf(world, building)!] = specialisation;
  forgetStats(world);
  world.emit({ type: 'specialised', building, specialisation });
}
