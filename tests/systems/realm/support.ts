import { BUILDING_IDS, MATERIAL_IDS, type BuildingId } from '../../../src/data/ids';
import { TICKS_PER_HOUR } from '../../../src/data/time';
import type { Command } from '../../../src/game';
import { scenario } from '../../support/scenario';

export const hours = (count: number) => count * TICKS_PER_HOUR;
export const build = (building: BuildingId, level = 1): Command => ({ type: 'build', building, level });

/** A ruler with coins, reputation and materials for anything. */
export function wealthy() {
  return MATERIAL_IDS.reduce(
    (game, item) => game.holding(item, 99),
    scenario().ruler({ coins: 1e9, reputation: 10_000, crystals: 100 }),
  );
}

const BASIC: BuildingId[] = ['naiheBridge', 'wangchuanRiver', 'ghostGate', 'homeTerrace'];

/** A wealthy ruler whose five zones are all open. */
export function established() {
  return BASIC.reduce(
    (game, building) => game.built(building),
    wealthy().built('yanwangHall', 10).tally('deliveries', 50).ruler({ prestige: 1000 }),
  );
}

/** A ruler with every building but the wheel at one level, or as near as it goes, and an empty bag. */
export function flourishing(level: number, seed = 7) {
  const capped = { ghostGate: 5, homeTerrace: 5, karmaMirror: 5 } as Partial<Record<BuildingId, number>>;
  return BUILDING_IDS.filter((id) => id !== 'rebirthWheel').reduce(
    (game, id) => game.built(id, Math.min(level, capped[id] ?? level)),
    scenario({ seed }).tally('deliveries', 50).ruler({ coins: 500_000, reputation: 3000, prestige: 500 }),
  );
}
