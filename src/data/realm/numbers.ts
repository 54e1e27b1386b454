import { TICKS_PER_HOUR } from '../time';

/** What each level above the first adds, where a building has no formula of its own. */
const PER_LEVEL = { output: 0.2, effect: 0.1 };
export const outputAt = (level: number): number => 1 + PER_LEVEL.output * (level - 1);
export const effectAt = (level: number): number => 1 + PER_LEVEL.effect * (level - 1);

export const COOLDOWN = {
  ticks: 24 * TICKS_PER_HOUR,
  /** Taken off every cooldown by a hand delivery, and off one by a soul crystal. */
  perDelivery: 6 * TICKS_PER_HOUR,
  perCrystal: 6 * TICKS_PER_HOUR,
};

export const HASTEN_COST = { crystals: 1 };

/** The hall's levels at which the auction opens, the steward collects, and others may outgrow it. */
export const HALL = { auction: 6, steward: 9, unbound: 10 };

/** A store holds this many hours of output. */
export const STORE_HOURS = 24;

/** The private mint's sin is reckoned in these parts of a point, so that an hour's share is a whole number. */
export const SIN_PARTS = 100 * STORE_HOURS;

/** Jobs that may wait in a workshop, and finished ones that its shelf holds. */
export const WORKSHOP = { queue: 5, shelf: 8 };

/** A specialisation is chosen at the first of these levels and deepens at the others. */
export const RANK_LEVELS = [3, 6, 9];
/** Crystals, on top of the blueprint, to change sides. */
export const SWITCH_CRYSTALS = 10;

/** 长明灯: each costs `growth` times the one before, and adds `fee` to every fee. */
export const LAMPS = { hall: 2, coins: 600, growth: 1.19, fee: 0.01, most: 81 };
