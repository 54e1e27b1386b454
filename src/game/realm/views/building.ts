import type { BuildingId } from '../../../data/ids';
import { BUILDINGS } from '../../../data/realm/buildings';
import { COOLDOWN, HASTEN_COST, LAMPS, RANK_LEVELS } from '../../../data/realm/numbers';
import type { SpecialisationId } from '../../../data/realm/specialisations';
import { ZONES } from '../../../data/realm/zones';
import type { Pace } from '../../../data/time';
import type { Modifier } from '../../../data/vocabulary';
import { buildingOf, cooldownOf, levelOf, specialisationOf } from '../../../ecs/realm/buildings';
import type { World } from '../../../ecs/world';
import { lampCost, specialisationModifiers, specialisationsOf } from '../../../rules/buildings';
import { progress, type Progress } from '../../../systems/needs';
import { lampBonus } from '../../../systems/realm/bonuses';
import {
  blueprintFlag,
  levelNeeds,
  nextLevelCost,
  specialisationCost,
} from '../../../systems/realm/construction';
import { zoneOpen } from '../../../systems/realm/zones';
import { hasFlag } from '../../../systems/ruler/tallies';
import { statOf } from '../../../systems/stats';
import { benefitsOf, type Benefit } from './benefits';
import { offer, type Offer } from './prices';

export interface NextLevel extends Offer {
  level: number;
  /** Its zone is among them while that is shut. */
  needs: Progress[];
  /** Null where none is needed, or once it is bought. */
  blueprint: Offer | null;
}

export interface CooldownView {
  ticksLeft: number;
  ticks: number;
  /** `ticks` is how much sooner a crystal ends it. */
  hasten: Offer & { ticks: number };
}

export interface Path extends Offer {
  id: SpecialisationId;
  chosen: boolean;
  /** What it does from each level at which it deepens. */
  ranks: { level: number; reached: boolean; modifiers: Modifier[] }[];
}

export interface BuildingView {
  pace: Pace;
  level: number;
  benefits: Benefit[];
  /** Null at its highest level. */
  next: NextLevel | null;
  cooldown: CooldownView | null;
  paths: Path[];
}

export function nextLevelOf(world: World, building: BuildingId): NextLevel | null {
  const { maxLevel, zone, blueprint } = BUILDINGS[building];
  const level = levelOf(world, building) + 1;
  if (level > maxLevel) return null;
  const own = levelNeeds(building, level).map((need) => progress(world, need));
  const wantsBlueprint = blueprint && level === 1 && !hasFlag(world, blueprintFlag(building));
  return {
    ...offer(world, { type: 'build', building, level }, nextLevelCost(world, building)),
    level,
    needs: zoneOpen(world, zone) ? own : [{ what: ZONES[zone].name, have: 0, need: 1, met: false }, ...own],
    blueprint: wantsBlueprint
      ? offer(world, { type: 'buyBlueprint', building }, { reputation: blueprint })
      : null,
  };
}

export function cooldownView(world: World, building: BuildingId): CooldownView | null {
  const endsAt = cooldownOf(world, buildingOf(world, building));
  if (endsAt === null) return null;
  return {
    ticksLeft: endsAt - world.tick,
    ticks: COOLDOWN.ticks * statOf(world, 'cooldown'),
    hasten: {
      ...offer(world, { type: 'hasten', building, endsAt }, HASTEN_COST),
      ticks: Math.min(COOLDOWN.perCrystal, endsAt - world.tick),
    },
  };
}

function pathsOf(world: World, building: BuildingId): Path[] {
  const levels = RANK_LEVELS.filter((level) => level <= BUILDINGS[building].maxLevel);
  return specialisationsOf(building).map((id) => ({
    ...offer(world, { type: 'specialise', specialisation: id }, specialisationCost(world, building)),
    id,
    chosen: specialisationOf(world, building) === id,
    ranks: levels.map((level) => ({
      level,
      reached: levelOf(world, building) >= level,
      modifiers: specialisationModifiers(id, level),
    })),
  }));
}

export function buildingView(world: World, building: BuildingId): BuildingView {
  const level = levelOf(world, building);
  const next = nextLevelOf(world, building);
  return {
    pace: world.pace,
    level,
    next,
    benefits: benefitsOf(building, specialisationOf(world, building), level, next?.level ?? level),
    cooldown: cooldownView(world, building),
    paths: pathsOf(world, building),
  };
}

export function lampsView(world: World): { lit: number; modifiers: readonly Modifier[]; next: Offer | null } {
  const lit = world.realm.lamps;
  return {
    lit,
    modifiers: lampBonus(lit).modifiers,
    next: lit < LAMPS.most ? offer(world, { type: 'lightLamp', lamp: lit + 1 }, lampCost(lit + 1)) : null,
  };
}
