import { ENCOUNTERS } from '../data/road/encounters';
import { FATES } from '../data/road/events';
import { ODDS } from '../data/road/numbers';
import type { EventDef } from '../data/road/types';
import type { RouteId } from '../data/ids';
import { pick } from './random';

/** All that the chance of an event depends on. */
export interface Fortune {
  luck: number;
  yinde: number;
  yezhang: number;
  /** On 血路, on 轮回道 and in the hells. */
  cursed: boolean;
  /** The `badEvents` figure. */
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

export function chanceOfKind(kind: EventDef['kind'], fortune: Fortune): number {
  return FATES.reduce((sum, event) => sum + (event.kind === kind ? eventChance(event, fortune) : 0), 0);
}

export function encountersOn(route: RouteId): EventDef[] {
  return ENCOUNTERS.filter((encounter) => encounter.routes?.includes(route) ?? true);
}

/** One draw decides an event tile. What the fifteen events leave goes evenly to the route's encounters. */
export function pickEvent(draw: number, fortune: Fortune, route: RouteId): EventDef {
  let passed = 0;
  for (const event of FATES) {
    passed += eventChance(event, fortune);
    if (draw < passed) return event;
  }
  return pick(encountersOn(route), (draw - passed) / (1 - passed));
}

export function luckyChance(gamble: { odds: number; perLuck?: number }, luck: number): number {
  return Math.min(1, gamble.odds + (gamble.perLuck ?? 0) * luck);
}
