import { DEPTH_IDS, ROAD_IDS } from '../../data/ids';
import type { Need } from '../../data/needs';
import { BUILDING_NAMES } from '../../data/realm/names';
import { placeOf, type Place } from '../../data/story/places';
import { building } from '../../data/story/types';
import { fill, t } from '../../data/text';
import type { TallyId } from '../../data/vocabulary';
import { levelOf } from '../../ecs/realm/buildings';
import type { World } from '../../ecs/world';
import { meets, progress, type Progress } from '../../systems/needs';
import { nextLevelNeeds } from '../../systems/realm/construction';
import { depthNeeds, roadNeeds } from '../../systems/road/departure';
import { tally } from '../../systems/ruler/tallies';
import { flowView } from '../fleet/views';

/** One line of a goal, and where to go about it. */
export interface Step extends Progress {
  /** The condition itself, for a bot to work towards. */
  goal: Need;
  place: Place;
  /** The goal can be met without it, only more slowly. */
  optional?: boolean;
}

const DELIVERED: readonly TallyId[] = ['courierDeliveries', 'floodDeliveries', 'nightSouls'];

const BUILD = t('建造{name}', 'Build the {name}');
const ROUNDS = t('本章亲自送达', 'Runs walked this chapter');
const RIFT = t('平定地裂', 'The rift subdued');
const FLOORS = t('平定地狱层数', 'Floors of hell subdued');

export function stepOf(world: World, goal: Need): Step {
  const step = { ...progress(world, goal), goal, place: placeOf(goal) };
  if (goal.type === 'building' && goal.at === 1)
    return { ...step, what: fill(BUILD, { name: BUILDING_NAMES[goal.building] }) };
  if (goal.type !== 'tally') return step;
  if (goal.tally === 'deliveries') {
    const from = world.story.chapterFrom;
    return { ...step, what: ROUNDS, have: Math.max(0, step.have - from), need: goal.at - from };
  }
  // The tally counts the rift as a depth, but a player counts floors.
  if (goal.tally === 'depthsCleared') {
    return goal.at === 1
      ? { ...step, what: RIFT }
      : { ...step, what: FLOORS, have: Math.max(0, step.have - 1), need: goal.at - 1 };
  }
  return step;
}

/** What the very next move towards a goal needs, money aside. */
function needsBefore(world: World, goal: Need): readonly Need[] {
  if (goal.type === 'built') return goal.among.map((id) => building(id));
  if (goal.type === 'building') return nextLevelNeeds(world, goal.building);
  if (goal.type !== 'tally') return [];
  if (goal.tally === 'depthsCleared') return depthNeeds(DEPTH_IDS[tally(world, 'depthsCleared')]);
  return ROAD_IDS.flatMap((road) => (goal.tally === `${road}Runs` ? roadNeeds(road, 0) : []));
}

/** Where a goal waits on deliveries and the fleet is in a jam, hiring will not help, but the narrow place can be widened. */
function relief(world: World, goal: Need | undefined): Step | null {
  if (goal?.type !== 'tally' || !DELIVERED.includes(goal.tally)) return null;
  const { remedy } = flowView(world);
  if (remedy.kind !== 'upgrade' || !remedy.building) return null;
  const wider = building(remedy.building, levelOf(world, remedy.building) + 1);
  return { ...stepOf(world, wider), optional: true };
}

/** Follows the first unmet goal back to something that can be worked on now. */
export function obstacleTo(world: World, goals: readonly Need[]): Step | null {
  const firstUnmet = (needs: readonly Need[]): Need | undefined =>
    needs.find((need) => !meets(world, [need]));
  let obstacle: Step | null = null;
  let goal = firstUnmet(goals);
  while (goal) {
    const before = firstUnmet(needsBefore(world, goal));
    // A blueprint is bought where its building will stand.
    if (before)
      obstacle = { ...stepOf(world, before), ...(before.type === 'flag' && { place: placeOf(goal) }) };
    goal = before;
  }
  return obstacle ?? relief(world, firstUnmet(goals));
}
