import { FLEET_REFUSALS, FLEET_STATS, FLEET_TALLIES } from './fleet/vocabulary';
import { PIECE_REFUSALS, PIECE_STATS, PIECE_TALLIES } from './pieces/vocabulary';
import { REALM_REFUSALS, REALM_STATS, REALM_TALLIES } from './realm/vocabulary';
import { ROAD_REFUSALS, ROAD_STATS, ROAD_TALLIES } from './road/vocabulary';
import { RULER_REFUSALS, RULER_STATS, RULER_TALLIES } from './ruler/vocabulary';
import type { StatDef } from './stat';
import { STORY_REFUSALS, STORY_TALLIES } from './story/vocabulary';
import { VENTURE_REFUSALS, VENTURE_STATS, VENTURE_TALLIES } from './ventures/vocabulary';

const ALL_STATS = {
  ...RULER_STATS,
  ...ROAD_STATS,
  ...REALM_STATS,
  ...FLEET_STATS,
  ...PIECE_STATS,
  ...VENTURE_STATS,
};
export type StatId = keyof typeof ALL_STATS;

/** Every derived stat. Levels, gear, skills, buildings and hells all change them through modifiers. */
export const STATS: Record<StatId, StatDef> = ALL_STATS;

/** A stat is (base + every `add`) × every `times`. */
export interface Modifier {
  stat: StatId;
  add?: number;
  times?: number;
}

/** Lifetime counters, which only rise. Goals read them. */
export const TALLIES = {
  ...RULER_TALLIES,
  ...ROAD_TALLIES,
  ...REALM_TALLIES,
  ...FLEET_TALLIES,
  ...STORY_TALLIES,
  ...PIECE_TALLIES,
  ...VENTURE_TALLIES,
};
export type TallyId = keyof typeof TALLIES;

/** Why a command can be refused. */
export const REFUSALS = {
  ...RULER_REFUSALS,
  ...ROAD_REFUSALS,
  ...REALM_REFUSALS,
  ...FLEET_REFUSALS,
  ...STORY_REFUSALS,
  ...PIECE_REFUSALS,
  ...VENTURE_REFUSALS,
};
export type RefusalCode = keyof typeof REFUSALS;
