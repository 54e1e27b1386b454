import type { Cost, Effect, Outcome } from '../effects';
import type { BossId, GhostId, RouteId, SkillId, TraitId } from '../ids';
import type { Need } from '../needs';
import type { Text } from '../text';
import type { ActId } from './enemies';

export type Nature = 'good' | 'wicked';

export interface Clue {
  text: Text;
  leans: Nature;
}

/** One dead person. */
export interface Life {
  id: string;
  name: Text;
  /** One line of life story, short enough for the cargo list. */
  line: Text;
  trait: TraitId;
  truth: Nature;
  /** What the soul says for itself at the judgement. */
  plea: Text;
  lies: boolean;
  /** The first two are always shown, and at least one of them is right. The third, 望乡台's, settles it. */
  clues: readonly [Clue, Clue, Clue];
  /** Told after the verdict. */
  reveal: Text;
}

export interface EventOption extends Outcome {
  label: Text;
  cost?: Cost;
  needs?: readonly Need[];
}

/** What an event tile can bring. */
export interface EventDef {
  id: string;
  name: Text;
  text: Text;
  /** Encounters share whatever chance the fifteen events leave; a `sequel` is only opened by an effect. */
  kind: 'good' | 'bad' | 'choice' | 'encounter' | 'sequel';
  /** The base chance, from 0 to 1, of a good, bad or choice event. */
  chance?: number;
  /** What happens at once. */
  effects?: readonly Effect[];
  /** One of them must be free of cost and of sin. */
  options?: readonly EventOption[];
  /** The default option, where that is not the first affordable one. */
  usual?: number;
  /** A skill that makes the event pass harmlessly. */
  sparedBy?: { skill: SkillId; text: Text };
  /** Keeps an encounter to these routes. */
  routes?: readonly RouteId[];
}

export interface EnemyDef {
  name: Text;
  about: Text;
  /** Multiples of what its level gives; about 1 for a ghost, and 3 or more in health for a boss. */
  health: number;
  attack: number;
  defense: number;
  speed: number;
  /** Its acts, round after round. A ghost starts anywhere in the cycle, a boss at the first. */
  acts: readonly ActId[];
  summons?: GhostId;
  /** How many come together, at most. */
  pack?: number;
}

/** The rift or one of the eighteen hells. */
export interface DepthDef {
  name: Text;
  about: Text;
  /** In the story, this multiplies its warden's health. */
  might: number;
  boss: BossId;
  /** Given for the first victory. */
  prize: readonly Effect[];
  /** Its own rare drop, which has a pity counter. */
  rare: Effect;
}
