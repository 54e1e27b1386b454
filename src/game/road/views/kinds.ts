import type { EnemyDef, EventDef } from '../../../data/road/types';
import type { World } from '../../../ecs/world';

/* What the ids in events and views stand for. They may be a pack's, so only the world's content knows. */

export type KindView = Pick<EnemyDef, 'name' | 'figure'> & { boss: boolean };

export function kindView({ content }: World, id: string): KindView {
  const { name, boss, figure } = content.enemyById.get(id)!;
  return { name, boss, figure };
}

export type EventHeading = Pick<EventDef, 'name' | 'text' | 'kind'>;

export function eventHeading({ content }: World, id: string): EventHeading {
  const { name, text, kind } = content.eventById.get(id)!;
  return { name, text, kind };
}
