import type { LaneId, SealColour } from '../data/ids';
import type { SpecialisationId } from '../data/realm/specialisations';
import type { FirstSkill } from '../data/ruler/skills';

/** The habits in which one bot differs from another. All but the random one share the same tactics. */
export interface Style {
  skill: FirstSkill;
  /** Whether it rehearses its landings, lanes and contracts, or takes what looks richest at a glance. */
  plans: boolean;
  nudges: boolean;
  sleeves: boolean;
  /** Whether it answers what enemies show, or only attacks. */
  readsIntents: boolean;
  /** Whether it reckons with the rule of the board and a warden's meter. */
  heeds: boolean;
  /** Whether it leaves every step on the road to the highlighted button. */
  coasts: boolean;
  /** The share of cases that it is taken to see through, since no bot can read. */
  reads: number;
  morals: 'practical' | 'saint' | 'sinner';
  /** Whether it rehearses the pieces on offer, takes any, or lets offers wait. */
  drafts: 'searching' | 'atRandom' | 'never';
  /** The one colour of piece and seal that it takes. Null takes any, and the seals that suit its pieces. */
  colour: SealColour | null;
  /** The lane that it takes at every fork, if it has one. */
  lane: LaneId | null;
  /** Walks only when the story needs it, and otherwise waits for the fleet. */
  idles: boolean;
  /** The sides it takes. Where none is named for a building, it takes the first. */
  sides: readonly SpecialisationId[];
}

export const PLANNER: Style = {
  skill: 'ghost_claw',
  plans: true,
  nudges: true,
  sleeves: true,
  readsIntents: true,
  heeds: true,
  coasts: false,
  reads: 0.85,
  morals: 'practical',
  drafts: 'searching',
  colour: null,
  lane: null,
  idles: false,
  sides: [],
};

/** For whatever needs a long game and not a good one: it rehearses nothing, and so plays many times as fast. */
export const HASTY: Partial<Style> = { plans: false, lane: 'wild', drafts: 'atRandom' };
