import { STANDINGS, type Need, type Standing } from '../data/needs';
import { BUILDING_NAMES } from '../data/realm/names';
import { ITEMS } from '../data/ruler/items';
import { SKILLS } from '../data/ruler/skills';
import { fill, t, type Text } from '../data/text';
import { TALLIES } from '../data/vocabulary';
import { levelOf } from '../ecs/realm/buildings';
import type { World } from '../ecs/world';
import { transportCount, transportLevel } from '../rules/growth';
import { itemCount } from './ruler/inventory';
import { hasFlag, tally } from './ruler/tallies';

/** One line of a checklist. */
export interface Progress {
  what: Text;
  have: number;
  need: number;
  met: boolean;
}

const BUILDING_LEVEL = t('{name}等级', '{name} level');
const PROFICIENCY = t('{name}熟练度', '{name} proficiency');

export function standing(world: World, kind: Standing): number {
  if (kind === 'transports')
    return transportCount(tally(world, 'deliveries'), tally(world, 'courierDeliveries'));
  if (kind === 'transportLevel') return transportLevel(standing(world, 'transports'));
  return world.ruler[kind];
}

function have(world: World, need: Need): number {
  switch (need.type) {
    case 'tally':
      return tally(world, need.tally);
    case 'building':
      return levelOf(world, need.building);
    case 'built':
      return need.among.filter((building) => levelOf(world, building) > 0).length;
    case 'skill':
      return world.ruler.skills[need.skill] ?? -1;
    case 'item':
      return itemCount(world, need.item);
    case 'flag':
      return Number(hasFlag(world, need.flag));
    default:
      return standing(world, need.type);
  }
}

function describe(need: Need): Text {
  switch (need.type) {
    case 'tally':
      return TALLIES[need.tally];
    case 'building':
      return fill(BUILDING_LEVEL, { name: BUILDING_NAMES[need.building] });
    case 'skill':
      return fill(PROFICIENCY, { name: SKILLS[need.skill].name });
    case 'item':
      return ITEMS[need.item].name;
    case 'built':
    case 'flag':
      return need.label;
    default:
      return STANDINGS[need.type];
  }
}

function target(need: Need): number {
  return need.type === 'flag' ? 1 : need.at;
}

export function meets(world: World, needs: readonly Need[]): boolean {
  return needs.every((need) => have(world, need) >= target(need));
}

export function progress(world: World, need: Need): Progress {
  return {
    what: describe(need),
    have: Math.max(0, have(world, need)),
    need: target(need),
    met: meets(world, [need]),
  };
}
