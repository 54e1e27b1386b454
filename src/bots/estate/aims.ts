import type { BuildingId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { BUILDINGS } from '../../data/realm/buildings';
import { ZONES } from '../../data/realm/zones';
import type { TallyId } from '../../data/vocabulary';
import { goalView, type Session } from '../../game';

/** What the present chapter asks for, and what that in turn takes. */
export interface Aims {
  levels: Partial<Record<BuildingId, number>>;
  tallies: Partial<Record<TallyId, number>>;
}

export function aimsOf(session: Session): Aims {
  const aims: Aims = { levels: {}, tallies: {} };

  function raise(building: BuildingId, level: number): void {
    if ((aims.levels[building] ?? 0) >= level) return;
    aims.levels[building] = level;
    if (building === 'yanwangHall') return;
    raise('yanwangHall', Math.min(level, BUILDINGS.yanwangHall.maxLevel));
    ZONES[BUILDINGS[building].zone].needs.forEach(aimAt);
  }

  function aimAt(need: Need): void {
    if (need.type === 'building') raise(need.building, need.at);
    if (need.type === 'built') need.among.forEach((building) => raise(building, 1));
    if (need.type !== 'tally') return;
    aims.tallies[need.tally] = need.at;
    if (need.tally === 'depthsCleared' && need.at > 1) raise('hells', need.at - 1);
    if (need.tally === 'couriersHired') raise('yanwangHall', 2);
  }

  for (const { goal, met } of session.look(goalView).steps) if (!met) aimAt(goal);
  return aims;
}

export const NO_AIMS: Aims = { levels: {}, tallies: {} };
