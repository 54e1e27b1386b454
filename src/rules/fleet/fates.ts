import type { Effect, Outcome } from '../../data/effects';
import { COURIER } from '../../data/fleet/couriers';
import { MANNERS, type Manner } from '../../data/fleet/orders';
import { GHOST_IDS, type GhostId } from '../../data/ids';
import { EVENTS } from '../../data/road/events';
import type { EventDef, EventOption } from '../../data/road/types';

export const NO_FIGHT = -2;
export const ANY_GHOST = -1;

/** An event's effects as they fall on a courier, summed beforehand. What only a ruler can gain is left out. */
export interface Fate {
  /** In the ruler's coins. Only `loot` is multiplied by the lane. */
  coins: number;
  loot: number;
  stamina: number;
  /** A share of full health. */
  heal: number;
  cargo: number;
  step: number;
  boost: number;
  delay: number;
  /** An index into GHOST_IDS, or one of the two constants above. */
  fight: number;
  /** Whether it touches health, cargo or place, or starts a fight. */
  twists: boolean;
  /** Each outcome is a whole fate, with what happens either way added in. */
  gamble: { odds: number; perLuck: number; win: Fate; lose: Fate } | null;
}

function add(fate: Fate, effect: Effect): void {
  if (effect.type === 'gain' && (effect.purse === 'coins' || effect.purse === 'stamina'))
    fate[effect.purse] += effect.amount;
  else if (effect.type === 'loot') fate.loot += effect.coins;
  else if (effect.type === 'heal') fate.heal += effect.share;
  else if (effect.type === 'cargo') fate.cargo += effect.change;
  else if (effect.type === 'step') fate.step += effect.tiles;
  else if (effect.type === 'boost') fate.boost += effect.pips;
  else if (effect.type === 'burn' && effect.turns > 0) fate.delay += effect.turns;
  else if (effect.type === 'burn') fate.boost -= effect.turns * COURIER.pipsPerTurn;
  else if (effect.type === 'fight') fate.fight = GHOST_IDS.indexOf(effect.enemies?.[0] as GhostId);
}

function sum(effects: readonly Effect[]): Fate {
  const fate: Fate = {
    coins: 0,
    loot: 0,
    stamina: 0,
    heal: 0,
    cargo: 0,
    step: 0,
    boost: 0,
    delay: 0,
    fight: NO_FIGHT,
    twists: false,
    gamble: null,
  };
  for (const effect of effects) add(fate, effect);
  fate.twists = fate.heal !== 0 || fate.cargo !== 0 || fate.step !== 0 || fate.fight !== NO_FIGHT;
  const chance = effects.find((effect) => effect.type === 'chance');
  if (!chance) return fate;
  const outcome = (of: Outcome): Fate =>
    sum([...effects.filter((effect) => effect !== chance), ...of.effects]);
  fate.gamble = {
    odds: chance.odds,
    perLuck: chance.perLuck ?? 0,
    win: outcome(chance.win),
    lose: outcome(chance.lose),
  };
  return fate;
}

function appeal(fate: Fate, manner: Manner): number {
  const { coin, turn, danger } = MANNERS[manner];
  const { gamble } = fate;
  if (gamble)
    return gamble.odds * appeal(gamble.win, manner) + (1 - gamble.odds) * appeal(gamble.lose, manner);
  const turnsLost = fate.delay - (fate.step + fate.boost) / COURIER.pipsPerTurn;
  const risk = Number(fate.fight !== NO_FIGHT) - fate.cargo - fate.heal;
  return coin * (fate.coins + fate.loot) - turn * turnsLost - danger * risk;
}

/** A courier has nothing to spend but stamina, and takes on no 业障 in the ruler's name. */
function isOpen({ cost = {}, needs = [], effects }: EventOption): boolean {
  const stains = effects.some(
    (effect) => effect.type === 'gain' && effect.purse === 'yezhang' && effect.amount > 0,
  );
  return !stains && needs.length === 0 && Object.keys(cost).every((purse) => purse === 'stamina');
}

function fateOf(event: EventDef, manner: Manner): Fate {
  const always = event.effects ?? [];
  const choices = (event.options ?? [])
    .filter(isOpen)
    .map(({ cost, effects }) =>
      sum([...always, { type: 'gain', purse: 'stamina', amount: -(cost?.stamina ?? 0) }, ...effects]),
    );
  return choices.sort((a, b) => appeal(b, manner) - appeal(a, manner))[0] ?? sum(always);
}

/** Events as the couriers' columns number them. */
export const EVENT_LIST: readonly EventDef[] = [...EVENTS.values()];

/** What each event comes to for a courier, who takes the option that suits the fleet's manner. */
export const FATES_BY_MANNER: Record<Manner, readonly Fate[]> = {
  careful: EVENT_LIST.map((event) => fateOf(event, 'careful')),
  bold: EVENT_LIST.map((event) => fateOf(event, 'bold')),
};
