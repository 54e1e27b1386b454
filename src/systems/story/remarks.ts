import { OCCASIONS, REMARKS, type Occasion } from '../../data/story/remarks';
import type { Line } from '../../data/story/types';
import { fill, t, type Blanks, type Text } from '../../data/text';
import type { GameEvent } from '../../ecs/events';
import { lifeOf } from '../../ecs/road/souls';
import type { World } from '../../ecs/world';
import { meets } from '../needs';
import { tally } from '../ruler/tallies';

const SOMEONE = t('那个魂', 'that soul');

export function isSaid(world: World, { when }: Line): boolean {
  return when === undefined || meets(world, [when]);
}

/** A line's words, with what the cast remembers filled in. */
export function wordsOf(world: World, text: Text, blanks: Blanks = {}): Text {
  const { briber } = world.story.memory;
  return fill(text, {
    name: world.ruler.name,
    briber: (briber && world.content.lifeById.get(briber)?.name) || SOMEONE,
    ...blanks,
  });
}

function lineFor(world: World, occasion: Occasion): Line | undefined {
  const { said } = world.story.memory;
  const { once, again, every } = REMARKS[occasion];
  const fresh = once.findIndex(
    (line, index) => !said.includes(`${occasion}:${index}`) && isSaid(world, line),
  );
  if (fresh >= 0) {
    said.push(`${occasion}:${fresh}`);
    return once[fresh];
  }
  const turn = tally(world, occasion) / every;
  return Number.isInteger(turn) ? again[turn % again.length] : undefined;
}

/** When a run ends, one of the cast may remark on the most pressing thing about it. */
export function remark(world: World, events: readonly GameEvent[]): void {
  if (!events.some((event) => event.type === 'runEnded')) return;
  const { memory } = world.story;
  const judged = world.road.run?.receipt?.judged;
  if (judged?.verdict === 'bribe') memory.briber ??= judged.life;

  const occasions = OCCASIONS.filter((occasion) => tally(world, occasion) > (memory.noticed[occasion] ?? 0));
  for (const occasion of occasions) memory.noticed[occasion] = tally(world, occasion);
  for (const occasion of occasions) {
    const line = lineFor(world, occasion);
    if (!line) continue;
    const blanks = { count: tally(world, occasion), soul: judged ? lifeOf(world, judged).name : SOMEONE };
    return world.emit({ type: 'remarked', speaker: line.speaker, text: wordsOf(world, line.text, blanks) });
  }
}
