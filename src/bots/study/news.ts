import type { GameEvent } from '../../game';

/** What a player has never had before: it is news once. A level, a purchase repeated or a bigger number never is. */
export function noveltiesOf(event: GameEvent): string[] {
  switch (event.type) {
    case 'eventMet':
      return [`event ${event.event}`];
    case 'fightBegan':
      return event.enemies.map(({ kind }) => `enemy ${kind}`);
    case 'pieceTaken':
      return [`piece ${event.piece}`];
    case 'combinationFound':
      return [`combination ${event.combination}`];
    case 'skillLearnt':
      return [`skill ${event.skill}`];
    case 'buildingRaised':
      return [`building ${event.building}`];
    case 'runBegan':
      return [`place ${event.depth ?? event.route}`];
    case 'missionDone':
      return [`mission ${event.mission}`];
    case 'chapterFinished':
      return [`chapter ${event.chapter}`];
    default:
      return [];
  }
}
