import { DEPTH_IDS, HELL_IDS, type DepthId, type RoadId } from '../../data/ids';
import type { Need } from '../../data/needs';
import { ROUTES } from '../../data/road/routes';
import { CHAPTERS } from '../../data/story/chapters';
import type { Chapter } from '../../data/story/types';
import { DESCENT, STAIRS_IDS, type StairsId } from '../../data/ventures/descent';
import { missionFlag, MISSIONS } from '../../data/ventures/missions';
import { FLIGHT, FLOORS_REMEMBERED, MOST_HAUNTS } from '../../data/ventures/numbers';
import type { Floor, Mission, Venture } from '../../data/ventures/types';
import type { World } from '../../ecs/world';
import { drawsFrom, pick, seedStream, shuffled, unitOf } from '../../rules/random';
import { meets } from '../needs';
import { tally } from '../ruler/tallies';
import { statOf } from '../stats';
import { wrongVerdicts } from '../trial/record';

/* Which venture comes next, and on what terms. Nothing here changes the world. */

/** The Long Descent draws among all that the content has for a depth. */
export function floorAt({ content, descent, seed }: World, depth: DepthId): Floor {
  const floors = content.floors.filter((floor) => floor.depth === depth);
  return descent ? pick(floors, unitOf(seedStream(~seed, DEPTH_IDS.indexOf(depth)))) : floors[0];
}

/** The first that is not beaten. Undefined once all are. */
export function nextDepth(world: World): DepthId | undefined {
  return DEPTH_IDS[tally(world, 'depthsCleared')];
}

export function missionsOf(chapter: number): Mission[] {
  return MISSIONS.filter((mission) => mission.chapter === chapter);
}

export function missionNeed({ id, name }: Mission): Need {
  return { type: 'flag', flag: missionFlag(id), label: name };
}

/** The ordinary runs that a chapter asks for. */
export function roundsOf(world: World, { runs }: Chapter): Need[] {
  return runs && tally(world, 'rebirths') === 0
    ? [{ type: 'tally', tally: 'deliveries', at: world.story.chapterFrom + runs }]
    : [];
}

/** A chapter's run is posted once its other goals are met. 中元夜's goals are met by its runs, so those come first. */
export function missionDue(world: World): Mission | undefined {
  const number = tally(world, 'chapters') + 1;
  const mission = missionsOf(number).find((each) => !meets(world, [missionNeed(each)]));
  const chapter = CHAPTERS[number - 1];
  return mission &&
    (chapter.trial === 'ghostNight' || meets(world, [...chapter.goals, ...roundsOf(world, chapter)]))
    ? mission
    : undefined;
}

export function bowlsFor({ story }: World, { id }: Venture): number {
  return story.bowls[id] ?? 0;
}

/** The latest of the lives that a venture calls up. */
export function hauntsFor(world: World, { terrain }: Venture): string[] {
  return wrongVerdicts(world)
    .filter(({ kind }) => terrain?.hauntedBy === 'any' || terrain?.hauntedBy === kind)
    .map(({ life }) => life)
    .slice(-MOST_HAUNTS);
}

/** What a floor's warden adds to the haul, as the first, second or third on one health bar. */
export function hoardOf(world: World, flight: number): number {
  return Math.round(FLIGHT.hoard * ROUTES.descent.worth * statOf(world, 'handFee') * FLIGHT.stakes[flight]);
}

/** The depth that the ruler could go on to from this receipt, without coming up. */
export function depthBelow(world: World): DepthId | undefined {
  const { run } = world.road;
  if (!run?.depth || run.depth === 'rift' || world.descent || run.receipt?.outcome !== 'delivered')
    return undefined;
  if (run.venture!.flight + 1 >= FLIGHT.stakes.length) return undefined;
  return DEPTH_IDS[DEPTH_IDS.indexOf(run.depth) + floorsAtATime(world)];
}

export function floorsAtATime(world: World): number {
  return tally(world, 'rebirths') > 0 ? FLOORS_REMEMBERED : 1;
}

/** The share of health with which the ruler would reach the next floor, having `share` now. */
export function mended(world: World, share: number): number {
  return Math.min(1, share + (world.descent ? DESCENT.mends : FLIGHT.mends) * statOf(world, 'breath'));
}

/** The two that lead to the next floor of a Long Descent. None leads to the first. */
export function stairsOpen(world: World): StairsId[] {
  const floor = tally(world, 'depthsCleared');
  return world.descent && floor > 1
    ? shuffled(STAIRS_IDS, drawsFrom(seedStream(world.seed + 1, floor))).slice(0, 2)
    : [];
}

/** The road that a chapter's run is posted for, if that is open. */
export function missionRoad(world: World): RoadId {
  const road = missionDue(world)?.road;
  return road && meets(world, ROUTES[road].needs) ? road : 'yellowSprings';
}

/** In a Long Descent: the floor under way, or the one that the stairs lead to, or the last. */
export function floorReached(world: World): number {
  const depth = world.road.run?.depth ?? nextDepth(world);
  return depth ? DEPTH_IDS.indexOf(depth) : HELL_IDS.length;
}
