import type { Cost } from '../data/effects';
import type { BuildingId } from '../data/ids';
import { BUILDINGS } from '../data/realm/buildings';
import { LAMPS, RANK_LEVELS, STORE_HOURS } from '../data/realm/numbers';
import { SPECIALISATION_IDS, SPECIALISATIONS, type SpecialisationId } from '../data/realm/specialisations';
import type { StoreDef } from '../data/realm/stores';
import { TICKS_PER_HOUR } from '../data/time';
import type { Modifier } from '../data/vocabulary';
import { compound } from './growth';

/** `discount` is the `buildCost` stat, which acts on coins alone. */
export function levelCost(building: BuildingId, level: number, discount = 1): Cost {
  const { coins, growth, materials } = BUILDINGS[building];
  return { coins: Math.round(coins * compound(growth, level - 1) * discount), items: materials[level] };
}

/** `lamp` counts from 1. */
export function lampCost(lamp: number): Cost {
  return { coins: Math.round(LAMPS.coins * compound(LAMPS.growth, lamp - 1)) };
}

export function specialisationsOf(building: BuildingId): SpecialisationId[] {
  return SPECIALISATION_IDS.filter((id) => SPECIALISATIONS[id].building === building);
}

/** From 0, below level 3, to 3. */
function rankAt(level: number): number {
  return RANK_LEVELS.filter((from) => level >= from).length;
}

export function specialisationModifiers(id: SpecialisationId, level: number): Modifier[] {
  const rank = rankAt(level);
  return rank === 0
    ? []
    : SPECIALISATIONS[id].ranks.map((values) => values[Math.min(rank, values.length) - 1]);
}

/** What a building does at a level, with the milestones it has reached. */
export function buildingModifiers(building: BuildingId, level: number): Modifier[] {
  if (level === 0) return [];
  const def = BUILDINGS[building];
  return [
    ...def.modifiers(level),
    ...def.milestones.flatMap((milestone) => (milestone.level <= level && milestone.modifiers) || []),
  ];
}

/** How much a producer adds to its store at a time, and how often. `rate` is the stat that its store names. */
export function batchOf(store: StoreDef, rate: number): { amount: number; ticks: number } {
  const ticks = store.hours * TICKS_PER_HOUR;
  return store.yields === 'coins' ? { amount: rate, ticks } : { amount: 1, ticks: Math.round(ticks / rate) };
}

export function storeCapacity(store: StoreDef, rate: number, size: number): number {
  return Math.round((rate * STORE_HOURS * size) / store.hours);
}
