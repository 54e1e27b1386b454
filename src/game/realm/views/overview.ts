import type { Reward } from '../../../data/effects';
import { BUILDING_IDS, ZONE_IDS, type ZoneId } from '../../../data/ids';
import { BUILDINGS } from '../../../data/realm/buildings';
import { ZONES } from '../../../data/realm/zones';
import type { Pace } from '../../../data/time';
import { specialisationOf } from '../../../ecs/realm/buildings';
import type { World } from '../../../ecs/world';
import { specialisationsOf } from '../../../rules/buildings';
import { progress, type Progress } from '../../../systems/needs';
import { collectable, goodsAt } from '../../../systems/realm/collection';
import { zoneOpen } from '../../../systems/realm/zones';
import { choice, type Choice } from '../../choice';
import { check } from '../../commands';
import { foresee } from '../../foresight';
import { benefitsOf, type Benefit } from './benefits';
import { cooldownView, nextLevelOf, type NextLevel } from './building';
import { siteOf, type Site } from './map';
import { summed } from './work';

export interface Plot extends Site {
  next: NextLevel | null;
  /** The first thing that its next level improves. */
  gain: Benefit | null;
  cooldownTicks: number;
  /** It has no specialisation, and could take one now. */
  canSpecialise: boolean;
}

export interface ZoneView {
  id: ZoneId;
  open: boolean;
  checklist: Progress[];
  plots: Plot[];
}

export interface RealmView {
  pace: Pace;
  zones: ZoneView[];
  goods: Reward[];
  collectAll: Choice;
}

function canSpecialise(world: World, { id }: Site): boolean {
  const [specialisation] = specialisationsOf(id);
  return (
    specialisation !== undefined &&
    !specialisationOf(world, id) &&
    !check(world, { type: 'specialise', specialisation })
  );
}

function plotOf(world: World, site: Site): Plot {
  return {
    ...site,
    next: nextLevelOf(world, site.id),
    gain:
      site.level < BUILDINGS[site.id].maxLevel
        ? (benefitsOf(site.id, site.specialisation, site.level, site.level + 1).find(
            ({ now, next }) => next !== now,
          ) ?? null)
        : null,
    cooldownTicks: cooldownView(world, site.id)?.ticksLeft ?? 0,
    canSpecialise: canSpecialise(world, site),
  };
}

function checklistOf(world: World, zone: ZoneId): Progress[] {
  const own = ZONES[zone].needs.map((need) => progress(world, need));
  const before = ZONE_IDS[ZONE_IDS.indexOf(zone) - 1];
  return before && !zoneOpen(world, before)
    ? [{ what: ZONES[before].name, have: 0, need: 1, met: false }, ...own]
    : own;
}

export function realmView(world: World): RealmView {
  return {
    pace: world.pace,
    zones: ZONE_IDS.map((id) => ({
      id,
      open: zoneOpen(world, id),
      checklist: checklistOf(world, id),
      plots: BUILDING_IDS.filter((building) => BUILDINGS[building].zone === id).map((building) =>
        plotOf(world, siteOf(world, building)),
      ),
    })),
    goods: summed(
      foresee(
        world,
        collectable(world).flatMap((building) => goodsAt(world, building)),
      ),
    ),
    collectAll: choice(world, { type: 'collectAll' }),
  };
}

/** How many buildings want the player. A store that is still filling does not, so nothing nags. */
export function realmBadge(world: World): number {
  return BUILDING_IDS.map((id) => siteOf(world, id)).filter(
    (site) => site.affordable || (site.ready && !site.working) || canSpecialise(world, site),
  ).length;
}
