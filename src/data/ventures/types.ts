import type { DepthId, RoadId, SpeakerId } from '../ids';
import type { Text } from '../text';
import type { Modifier } from '../vocabulary';
import type { SignId } from './signs';

export const TERRAIN_IDS = [
  'hush',
  'cut',
  'spread',
  'double',
  'steam',
  'parity',
  'stride',
  'slide',
  'ring',
  'chase',
  'load',
  'pestles',
  'tide',
  'gather',
  'tether',
  'crumble',
  'turning',
  'haunting',
  'pace',
  'current',
  'patrol',
  'blind',
] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

/** A rule of the board. `rules/ventures/terrains` has each one, and says what its `pace` and `slack` are. */
export interface Terrain {
  rule: TerrainId;
  /** The share of full health that it takes at a time. */
  harm: number;
  pace?: number;
  slack?: number;
  /** One of these opens on each tile that is gathered. */
  events?: readonly string[];
  /** It has one more such tile for each wrong verdict of this kind, as far as its layout has `?` for them. */
  hauntedBy?: 'wronged' | 'any';
}

/** What a rule can put on a tile: one that hurts whoever stops on it, one to watch, one to seek, and a figure that walks. */
export const ROLES = ['harm', 'warning', 'help', 'pawn'] as const;
export type Role = (typeof ROLES)[number];

/** A run with a rule of the board: a floor of hell, or the run that closes a chapter. */
export interface Venture {
  id: string;
  name: Text;
  about: Text;
  /** Its rule, in a sentence. */
  line: Text;
  terrain: Terrain | null;
  /**
   * A letter to a tile, from the first after the start, and over again if the road is longer. Each word is shuffled
   * when it is dealt. `x` and `+` are for the rule, which mostly makes the first a danger and the second a help.
   * Below ground `e`, `f`, `c` and `t` are an event, a fight, a chest and a trap, and `.` is open road.
   */
  layout: string;
  signs: Partial<Record<Role, SignId>>;
  modifiers?: readonly Modifier[];
}

/** What happens in a round that begins with a warden's meter full. It then empties. */
export interface Peak {
  /** A share of the ruler's full health, which a guard stops unless it is `sure`. */
  harm?: number;
  sure?: boolean;
  /** The share of its own health that the warden loses if the ruler guards. */
  backfire?: number;
  /** Multiplies the ruler's blows. */
  exposes?: number;
  summons?: boolean;
  /** The warden's act is not shown. */
  veils?: boolean;
}

/** How a warden uses its floor's rule: as a meter, which fills with the rounds or with the ruler's attacks. */
export interface Ploy {
  full: number;
  /** Added by every round, added by an attack, and taken off by a guard. */
  grows?: number;
  struck?: number;
  eased?: number;
  /** For each point: a share of health for attacking, and for any round; of the ruler's force; of its health regained. */
  recoil?: number;
  burn?: number;
  weaken?: number;
  mend?: number;
  /** Multiplies the ruler's blows, except at the peak. */
  shell?: number;
  peak?: Peak;
}

export interface Floor extends Venture {
  /** The depth that it lies at, and looks like. */
  depth: DepthId;
  /** The place where one comes in. */
  start?: number;
  warden: string;
  /** The name of the warden's meter, and how it works down to half health and after. */
  ploy: { name: Text; phases: readonly [Ploy, Ploy] } | null;
}

export interface Mission extends Venture {
  chapter: number;
  /** The road that it is posted for. */
  road: RoadId;
  /** Who sends the ruler out. */
  giver: SpeakerId;
}

/** Each holds together with all those before it. */
export interface Edict {
  id: string;
  name: Text;
  line: Text;
  modifiers: readonly Modifier[];
}
