import { LESSON_IDS } from '../../src/data/story/lessons';
import type { World } from '../../src/ecs/world';
import { runView, type Command, type GameEvent, type Phase } from '../../src/game';
import { scenario, setHealth, setTiles } from '../support/scenario';

type Game = ReturnType<ReturnType<typeof scenario>['start']>;

/** A game at the start of a chapter, with its scenes and lessons out of the way. */
export function inChapter(chapter: number, options = {}) {
  return scenario(options)
    .tally('chapters', chapter - 1)
    .edit(({ story }) => {
      story.scenes = [];
      story.skippedLessons = [...LESSON_IDS];
    });
}

/** Changes the world as another feature would, and has the story look at it by playing a command that does nothing else. */
export function after(game: Game, change: (world: World) => unknown): GameEvent[] {
  change(game.world);
  game.world.story.scenes.push('opening:1');
  return game.play({ type: 'closeScene', scene: 'opening:1' });
}

export function refusalOf(game: Game, command: object): string | undefined {
  const before = game.hash();
  const outcome = game.dispatch(command as Command);
  if (outcome.ok) return undefined;
  return game.hash() === before ? outcome.error.code : 'refused, but changed the game';
}

/** Walks an empty road to its judgement, gives the verdict, and stops at the receipt. */
export function walkAndJudge(game: Game, verdict: 'good' | 'wicked' | 'bribe' | 'withhold'): GameEvent[] {
  if (game.view().phase !== 'contract') game.playUntil('contract');
  game.playUntil('roll');
  setTiles(game.world);
  game.playUntil('judge');
  return game.play({ type: 'judge', verdict });
}

/** Takes the usual steps as far as a phase, with full health before each, so that no floor is lost. */
export function unhurtUntil(game: Game, phase: Phase): void {
  while (game.view().phase !== phase) {
    setHealth(game.world, game.look(runView)!.maxHealth);
    game.play(game.actions()[0]);
  }
}
