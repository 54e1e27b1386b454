import type { FigureDef } from '../content/figure';
import type { Cost, Effect, Outcome } from '../effects';
import type { BossId, GhostId, RouteId, SkillId, TraitId } from '../ids';
import type { Need } from '../needs';
import type { Text } from '../text';
import type { ActId } from './enemies';

export type Nature = 'good' | 'wicked';

/** Words for each of a life's two truths. */
type Either = Record<Nature, Text>;

/** What differs by the truth settles the case. The rest is true either way, and a `premise` is needed to read it. */
export type Evidence = Either | { text: Text; premise?: boolean };

/** One dead person. */
export interface Life {
  id: string;
  name: Text;
  /** One line of life story, short enough for the cargo list. */
  line: Text;
  trait: TraitId;
  /** What the soul says for itself, whichever the truth. It has a detail that the evidence breaks or bears out. */
  plea: Text;
  /** Always on the table. An entry here, or an answer, settles the case. */
  register: readonly Evidence[];
  questions: readonly (Evidence & { ask: Text })[];
  /** Met on the road. */
  witness: Either & { who: Text };
  /** Told after the verdict. */
  reveal: Either;
  /** Makes it a hard case, where either ruling stands: what comes of each ruling. */
  sentences?: Either;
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
  /** For a pack's ghost. The game's own are carved by hand. */
  figure?: FigureDef;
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
