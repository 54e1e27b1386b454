import type { GhostId } from '../../data/ids';
import { FAVOURS, SIDE_QUEST_IDS, SIDE_QUESTS, type SideQuestId } from '../../data/story/quests';
import type { GameEvent } from '../../ecs/events';
import type { QuestId } from '../../ecs/story/state';
import { draw } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { pick } from '../../rules/random';
import { meets } from '../needs';
import { tally } from '../ruler/tallies';
import { errandCount } from './quests';

export function dropErrand({ story }: World, id: QuestId): void {
  story.errands = story.errands.filter((errand) => errand.id !== id);
}

export function giveErrand(world: World, id: SideQuestId): void {
  world.story.errands.push({ id, from: errandCount(world, SIDE_QUESTS[id].errand) });
  world.emit({ type: 'questGiven', id });
}

function askFavour(world: World): void {
  const { errands, finished } = world.story;
  const open = errands.filter(({ id }) => !finished.includes(id));
  if (tally(world, 'deliveries') < FAVOURS.firstRun || open.length >= FAVOURS.open) return;
  if (draw(world, 'story') >= FAVOURS.chance) return;
  const unasked = SIDE_QUEST_IDS.filter(
    (id) => !finished.includes(id) && !open.some((errand) => errand.id === id),
  );
  const possible = unasked.filter((id) => meets(world, SIDE_QUESTS[id].needs));
  if (possible.length > 0) giveErrand(world, pick(possible, draw(world, 'story')));
}

/** Counts ghosts by kind, and lets a side quest arise after a delivery. */
export function followErrands(world: World, events: readonly GameEvent[]): void {
  const { felled } = world.story;
  for (const event of events) {
    if (event.type === 'enemyFell' && !world.content.enemyById.get(event.kind)!.boss)
      felled[event.kind as GhostId] = (felled[event.kind as GhostId] ?? 0) + 1;
    if (event.type === 'runEnded' && event.outcome === 'delivered') askFavour(world);
  }
}
