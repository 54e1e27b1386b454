import type { RouteId } from '../data/ids';
import { ODDS } from '../data/road/numbers';
import type { EventDef } from '../data/road/types';
import type { Content, NumberedEvent } from './content';
import { unitOf } from './random';

/** All that the chance of an event depends on. */
export interface Fortune {
  luck: number;
  yinde: number;
  yezhang: number;
  /** On 血路, on 轮回道 and in the hells. */
  cursed: boolean;
  /** The `badEvents` stat. */
  badEvents: number;
}

export interface FortuneFactors {
  luck: number;
  yinde: number;
  yezhang: number;
  other: number;
}

export function fortuneFactors(fortune: Fortune): FortuneFactors {
  return {
    luck: 1 + ODDS.perLuck * fortune.luck,
    yinde: Math.max(fortune.cursed ? ODDS.cursedFloor : 0, 1 - ODDS.perYinde * fortune.yinde),
    yezhang: 1 + ODDS.perSin * fortune.yezhang,
    other: fortune.badEvents,
  };
}

/** 运气 acts on good events alone; 阴德 and 业障 on bad ones alone. */
export function eventChance(event: EventDef, fortune: Fortune): number {
  const base = event.chance ?? 0;
  const factors = fortuneFactors(fortune);
  if (event.kind === 'good') return base * factors.luck;
  if (event.kind === 'bad') return base * factors.yinde * factors.yezhang * factors.other;
  return base;
}

/** The good, bad and choice events, which have chances of their own. */
export function coreEvents({ events }: Content): NumberedEvent[] {
  return events.filter(({ chance }) => chance !== undefined);
}

export function chanceOfKind(content: Content, kind: EventDef['kind'], fortune: Fortune): number {
  return coreEvents(content).reduce(
    (sum, event) => sum + (event.kind === kind ? eventChance(event, fortune) : 0),
    0,
  );
}

/** What an event tile can bring to one traveller in one place. */
export interface EventTable {
  core: readonly NumberedEvent[];
  /** Their chances, laid end to end. */
  upTo: readonly number[];
  encounters: readonly NumberedEvent[];
}

export function eventTable(content: Content, fortune: Fortune, route: RouteId): EventTable {
  const core = coreEvents(content);
  let passed = 0;
  return {
    core,
    upTo: core.map((event) => (passed += eventChance(event, fortune))),
    encounters: content.events.filter(
      ({ kind, routes }) => kind === 'encounter' && (routes?.includes(route) ?? true),
    ),
  };
}

/** One state of a stream decides an event tile. What the core events leave goes evenly to the encounters. */
export function pickEvent({ core, upTo, encounters }: EventTable, state: number): NumberedEvent {
  const draw = unitOf(state);
  const passed = upTo.length > 0 ? upTo[upTo.length - 1] : 0;
  if (draw >= passed) return encounters[(((draw - passed) / (1 - passed)) * encounters.length) | 0];
  let at = 0;
  while (draw >= upTo[at]) at++;
  return core[at];
}

export function luckyChance(gamble: { odds: number; perLuck?: number }, luck: number): number {
  return Math.min(1, gamble.odds + (gamble.perLuck ?? 0) * luck);
}
