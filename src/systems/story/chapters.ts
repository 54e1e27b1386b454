import type { Need } from '../../data/needs';
import { CHAPTER_REWARDS, CHAPTERS, KARMA_PER_CHAPTER } from '../../data/story/chapters';
import type { Chapter } from '../../data/story/types';
import type { SceneId } from '../../ecs/story/state';
import type { World } from '../../ecs/world';
import { applyEffects } from '../effects';
import { meets } from '../needs';
import { gain } from '../ruler/purses';
import { tally } from '../ruler/tallies';
import { missionNeed, missionsOf } from '../ventures/plans';
import { countTrial, stageTrial } from './trials';

/** Older scenes than these are left to the chronicle, so a game that a script played opens on the present. */
const MOST_SCENES_WAITING = 8;

/** Undefined once all twenty are finished. */
export function currentChapter(world: World): Chapter | undefined {
  return CHAPTERS[tally(world, 'chapters')];
}

/** The runs of its own that the chapter closes on. */
export function closingRuns(world: World): Need[] {
  return missionsOf(tally(world, 'chapters') + 1).map(missionNeed);
}

export function queueScene({ story }: World, scene: SceneId): void {
  story.scenes = [...story.scenes, scene].slice(-MOST_SCENES_WAITING);
}

function finishChapter(world: World, chapter: Chapter): void {
  const number = tally(world, 'chapters') + 1;
  world.emit({ type: 'chapterFinished', chapter: number });
  applyEffects(world, [...chapter.rewards, ...CHAPTER_REWARDS], 'quests');
  // An imported save can have chapters behind it without their 因果值, and 轮回台 needs every point.
  gain(world, 'karma', Math.max(0, number * KARMA_PER_CHAPTER - world.ruler.karma), 'quests');

  world.story.chapterFrom = tally(world, 'deliveries');
  queueScene(world, `closing:${number}`);
  if (currentChapter(world)) queueScene(world, `opening:${number + 1}`);
}

/** Finishes and pays every chapter whose goals hold, in order, so a goal met early holds nothing up. */
export function turnChapters(world: World): void {
  for (;;) {
    const chapter = currentChapter(world);
    stageTrial(world, chapter?.trial);
    countTrial(world);
    if (!chapter || !meets(world, [...chapter.goals, ...closingRuns(world)])) return;
    finishChapter(world, chapter);
  }
}
