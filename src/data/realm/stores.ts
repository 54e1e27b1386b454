import type { BuildingId } from '../ids';
import type { StatId } from '../vocabulary';

export interface StoreDef {
  yields: 'coins' | 'river_water';
  /** The stat that gives its output in `hours`. */
  rate: StatId;
  hours: number;
}

/** The buildings that produce with no input. Coins come by the hour, and water a bottle at a time. */
export const STORES: Partial<Record<BuildingId, StoreDef>> = {
  yanwangHall: { yields: 'coins', rate: 'incense', hours: 1 },
  mint: { yields: 'coins', rate: 'minting', hours: 1 },
  wangchuanRiver: { yields: 'river_water', rate: 'water', hours: 24 },
};
