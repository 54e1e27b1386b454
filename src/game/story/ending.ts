import type { FirstSkill } from '../../data/ruler/skills';
import { ENDING_IDS, ENDINGS, RECKONING, type EndingId } from '../../data/story/endings';
import { MOST_BOONS, type BoonId } from '../../data/story/rebirth';
import type { TrialKind } from '../../data/story/types';
import { fill, type Text } from '../../data/text';
import type { Edict } from '../../data/ventures/types';
import { TALLIES, type TallyId } from '../../data/vocabulary';
import type { World } from '../../ecs/world';
import { tally } from '../../systems/ruler/tallies';
import { reckoning } from '../../systems/story/ending';
import { keptSkill } from '../../systems/story/rebirth';
import { wordsOf } from '../../systems/story/remarks';

export interface EndingView {
  reached: boolean;
  /** The ending reached, or else the one that the ruler is heading for. */
  id: EndingId;
  title: Text;
  /** The ruler's own page of the register. */
  entry: Text;
  record: { what: Text; count: number }[];
  all: { id: EndingId; title: Text; earnedBy: Text; seen: boolean }[];
  boons: readonly BoonId[];
}

const RECORD: readonly TallyId[] = [
  'deliveries',
  'soulsDelivered',
  'courierDeliveries',
  'rolls',
  'kills',
  'trueVerdicts',
  'wrongVerdicts',
  'bribes',
  'failures',
];

export function endingView(world: World): EndingView {
  const { ending, endingsSeen, boons } = world.story;
  const id = ending ?? reckoning(world);
  return {
    reached: ending !== null,
    id,
    title: ENDINGS[id].title,
    entry: wordsOf(world, ENDINGS[id].entry),
    record: RECORD.map((each) => ({ what: TALLIES[each], count: tally(world, each) })),
    all: ENDING_IDS.map((each) => ({
      id: each,
      title: ENDINGS[each].title,
      earnedBy: fill(ENDINGS[each].earnedBy, RECKONING),
      seen: endingsSeen.includes(each),
    })),
    boons: [...boons],
  };
}

export interface RebirthView {
  /** The skill that a new life would begin with, and the keepsake that it would have no room for. */
  skill: FirstSkill;
  letGo: BoonId | null;
  /** Those of this life hold the first `edict`. */
  edicts: readonly Edict[];
  edict: number;
}

export function rebirthView(world: World): RebirthView {
  const { boons, edict } = world.story;
  const letGo = boons.length < MOST_BOONS ? null : boons[0];
  return { skill: keptSkill(world), letGo, edicts: world.content.edicts, edict };
}

/** What the picture of the world needs to know of the story. */
export function storyStage({ story }: World): { trial: TrialKind | null; ending: EndingId | null } {
  return { trial: story.trial?.kind ?? null, ending: story.ending };
}
