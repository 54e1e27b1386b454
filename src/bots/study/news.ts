import { priceList, type GameEvent, type Session } from '../../game';

/** Always news: a purchase that lasts, a level, a skill, or a turn in the story. */
export const NEWS: readonly GameEvent['type'][] = [
  'levelled',
  'skillLearnt',
  'gearChanged',
  'buildingRaised',
  'specialised',
  'lampLit',
  'zoneOpened',
  'couriersHired',
  'chapterFinished',
  'achieved',
  'questGiven',
  'questFinished',
];

/** News the first time only: an event, a kind of ghost, or a level of a building that has become affordable. */
export function noveltiesOf(session: Session, event: GameEvent): string[] {
  if (event.type === 'eventMet') return [`event ${event.event}`];
  if (event.type === 'fightBegan') return event.enemies.map(({ kind }) => `enemy ${kind}`);
  if (event.type !== 'runClosed') return [];
  return Object.entries(session.look(priceList)).flatMap(([id, { level, refusal }]) =>
    refusal ? [] : [`${id} ${level}`],
  );
}
