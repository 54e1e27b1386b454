import type { Modifier } from '../vocabulary';

/** Each point of grudge that a floor leaves adds this share to its warden's health, within so many points either way. */
export const GRUDGE = { health: 0.1, most: 5 };

/** Every round beside a warden's meter takes this share of full health, whatever the ruler does, so that no fight can be waited out. */
export const WEAR = 0.05;

/** The most that verdicts add to a floor's tiles. */
export const MOST_HAUNTS = 3;

/**
 * Floors come so many to a health bar. Each adds its hoard, times its number in `stakes`, to a haul that is only paid
 * on coming up. Going on down mends this share of health, and keeps this share of what the count had gained.
 */
export const FLIGHT = { stakes: [1, 2, 4], hoard: 1500, mends: 0.45, keeps: 0.25 };

/** What each bowl does, until the run is won. One more is poured after each defeat. */
export const BOWL: { most: number; modifiers: readonly Modifier[] } = {
  most: 12,
  modifiers: [
    { stat: 'hazard', times: 0.7 },
    { stat: 'enemyAttack', times: 0.75 },
    { stat: 'wardenHealth', times: 0.65 },
  ],
};

/** The rift's ghosts have this level. All deeper ones have the ruler's. */
export const RIFT_LEVEL = 5;

/** The hells of the story, on top of each depth's `might`. */
export const BELOW: readonly Modifier[] = [
  { stat: 'enemyAttack', times: 2.4 },
  { stat: 'hazard', times: 1.55 },
];

/** In a later life, each warden beaten opens this many floors. */
export const FLOORS_REMEMBERED = 3;
