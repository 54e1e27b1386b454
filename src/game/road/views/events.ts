import type { Cost, Effect } from '../../../data/effects';
import { DROPS, type DropTableId } from '../../../data/road/drops';
import type { EventDef } from '../../../data/road/types';
import type { Text } from '../../../data/text';
import type { LogEntry } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import {
  chanceOfKind,
  coreEvents,
  eventChance,
  fortuneFactors,
  luckyChance,
  type Fortune,
  type FortuneFactors,
} from '../../../rules/odds';
import { chanceOfRare } from '../../../systems/effects';
import { phaseOf, rulerConditions } from '../../../systems/road/situation';
import { statOf } from '../../../systems/stats';
import { openEvent } from '../../../systems/travel/events';
import { choice, type Choice } from '../../choice';

export interface OptionView {
  label: Text;
  cost: Cost;
  effects: readonly Effect[];
  /** For a gamble: `chance` is `odds + perLuck × luck`. */
  gamble?: { chance: number; odds: number; perLuck: number; luck: number };
  choose: Choice;
}

export interface EventView extends Pick<EventDef, 'id' | 'name' | 'text' | 'kind'> {
  options: OptionView[];
}

const gambleIn = (effects: readonly Effect[]): Extract<Effect, { type: 'chance' }> | undefined =>
  effects.find((effect) => effect.type === 'chance');

export function eventView(world: World): EventView | null {
  if (phaseOf(world) !== 'event') return null;
  const { id, name, text, kind, options = [] } = openEvent(world);
  const luck = statOf(world, 'luck');
  return {
    id,
    name,
    text,
    kind,
    options: options.map(({ label, cost = {}, effects }, option) => {
      const gamble = gambleIn(effects);
      return {
        label,
        cost,
        effects,
        gamble: gamble && {
          chance: luckyChance(gamble, luck),
          odds: gamble.odds,
          perLuck: gamble.perLuck ?? 0,
          luck,
        },
        choose: choice(world, { type: 'choose', option }),
      };
    }),
  };
}

export interface LogView extends Pick<EventDef, 'id' | 'name' | 'text' | 'kind'> {
  tick: number;
  chose: Text | null;
  /** How it went, sentence by sentence. */
  outcome: Text[];
  effects: readonly Effect[];
}

function retell(world: World, { tick, event, option, won, spared }: LogEntry): LogView {
  const {
    id,
    name,
    text,
    kind,
    options,
    sparedBy,
    effects: atOnce = [],
  } = world.content.eventById.get(event)!;
  if (spared && sparedBy)
    return { tick, id, name, text, kind, chose: null, outcome: [sparedBy.text], effects: [] };
  const chosen = option === null ? undefined : options?.[option];
  const effects = [...atOnce, ...(chosen?.effects ?? [])];
  const result = gambleIn(effects)?.[won ? 'win' : 'lose'];
  return {
    tick,
    id,
    name,
    text,
    kind,
    chose: chosen?.label ?? null,
    outcome: [chosen, result].flatMap((part) => (part ? [part.text] : [])),
    effects: [...effects.filter((effect) => effect.type !== 'chance'), ...(result?.effects ?? [])],
  };
}

/** The event log, newest first. An entry for an event that the content no longer has is kept, and not shown. */
export function logView(world: World, most = Infinity): LogView[] {
  return world.road.log
    .filter(({ event }) => world.content.eventById.has(event))
    .toReversed()
    .slice(0, most)
    .map((entry) => retell(world, entry));
}

export interface OddsView {
  fortune: Fortune;
  /** A good event's base is multiplied by `luck`; a bad one's by the other three. */
  factors: FortuneFactors;
  kinds: Record<'good' | 'bad' | 'choice' | 'encounter', number>;
  events: (Pick<EventDef, 'id' | 'name' | 'kind'> & { base: number; chance: number })[];
  /** Each loot table's chance of its rare drop, and the draws left before it is certain. */
  drops: { table: DropTableId; chance: number; certainIn: number }[];
}

/** The odds on an event tile where the escort stands, with their working. */
export function oddsView(world: World): OddsView {
  const { fortune } = rulerConditions(world);
  const [good, bad, choice] = (['good', 'bad', 'choice'] as const).map((kind) =>
    chanceOfKind(world.content, kind, fortune),
  );
  return {
    fortune,
    factors: fortuneFactors(fortune),
    kinds: { good, bad, choice, encounter: Math.max(0, 1 - good - bad - choice) },
    events: coreEvents(world.content).map((event) => ({
      id: event.id,
      name: event.name,
      kind: event.kind,
      base: event.chance!,
      chance: eventChance(event, fortune),
    })),
    drops: (Object.keys(DROPS) as DropTableId[]).map((table) => ({
      table,
      chance: chanceOfRare(world, table, DROPS[table]),
      certainIn: DROPS[table].pity - (world.ruler.pity[table] ?? 0),
    })),
  };
}
