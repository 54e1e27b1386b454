import type { SealColour } from '../data/ids';
import type { FirstSkill } from '../data/ruler/skills';
import type { SpecialisationId } from '../data/realm/specialisations';

/** The habits in which one bot differs from another. All but the random one share the same tactics. */
export interface Style {
  skill: FirstSkill;
  /** Whether it weighs the tiles, lanes and contracts, or takes what looks richest at a glance. */
  plans: boolean;
  nudges: boolean;
  /** Whether it answers what enemies show, or only attacks. */
  readsIntents: boolean;
  morals: 'practical' | 'saint' | 'sinner';
  /** The seals it wants, best first. */
  colours: readonly SealColour[];
  /** Walks only when the story needs it, and otherwise waits for the fleet. */
  idles: boolean;
  /** The sides it takes. Where none is named for a building, it takes the first. */
  sides: readonly SpecialisationId[];
}

export const PLANNER: Style = {
  skill: 'ghost_claw',
  plans: true,
  nudges: true,
  readsIntents: true,
  morals: 'practical',
  colours: ['teal', 'red', 'gold'],
  idles: false,
  sides: [],
};
