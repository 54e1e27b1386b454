import type { BuildingId } from '../../data/ids';
import type { RecipeId } from '../../data/realm/recipes';
import type { SpecialisationId } from '../../data/realm/specialisations';

export interface Job {
  id: number;
  recipe: RecipeId;
}

export interface RealmComponents {
  /** `upgradedAt` and `collectedAt` are ticks, or null for never. */
  Building: {
    kind: BuildingId[];
    level: number[];
    specialisation: (SpecialisationId | null)[];
    upgradedAt: (number | null)[];
    collectedAt: (number | null)[];
  };
  /** On a building that cannot be upgraded yet. */
  Cooldown: { endsAt: number[] };
  /** Coins or bottles waiting at a producer. */
  Store: { stock: number[] };
  /** A workshop's jobs, the first of which is under way, and the finished ones on its shelf. */
  Workshop: { queue: Job[][]; shelf: RecipeId[][] };
  /** On a producer or a workshop that is at work. One that is full or idle has none, and costs no time. */
  Working: { dueAt: number[] };
}

export function createRealmComponents(): RealmComponents {
  return {
    Building: { kind: [], level: [], specialisation: [], upgradedAt: [], collectedAt: [] },
    Cooldown: { endsAt: [] },
    Store: { stock: [] },
    Workshop: { queue: [], shelf: [] },
    Working: { dueAt: [] },
  };
}
