import type { Effect, EffectOf } from '../../data/effects';
import { COURIER } from '../../data/fleet/couriers';
import { MANNERS, type Manner } from '../../data/fleet/orders';
import { PAY } from '../../data/road/numbers';
import type { EventDef, EventOption } from '../../data/road/types';

/* How a courier ranks an event's options. This only weighs effects: `systems/effects.ts` alone carries them out. */

type Weights = (typeof MANNERS)[Manner];

const nothing = (): number => 0;

const APPEAL: { [Type in Effect['type']]: (effect: EffectOf<Type>, weights: Weights) => number } = {
  gain: ({ purse, amount }, { coin }) => (purse === 'coins' ? amount * coin : 0),
  loot: ({ coins }, { coin }) => coins * coin,
  step: ({ tiles }, { turn }) => (tiles / COURIER.pipsPerTurn) * turn,
  boost: ({ pips }, { turn }) => (pips / COURIER.pipsPerTurn) * turn,
  burn: ({ turns }, { turn }) => -turns * turn,
  cargo: ({ change }, { danger }) => change * danger,
  heal: ({ share }, { danger }) => share * danger,
  fight: (_, { danger }) => -danger,
  chance: ({ odds, win, lose }, weights) =>
    odds * appealOf(win.effects, weights) + (1 - odds) * appealOf(lose.effects, weights),
  base: ({ percent }, { coin }) => (percent / 100) * PAY.soul * coin,
  mult: ({ amount }, { coin }) => amount * PAY.soul * coin,
  times: ({ factor }, { coin }) => (factor - 1) * PAY.soul * coin,
  carry: ({ tiles }, { turn }) => (tiles / COURIER.pipsPerTurn) * turn,
  spill: nothing,
  ward: nothing,
  setOff: nothing,
  item: nothing,
  drop: nothing,
  stray: nothing,
  tally: nothing,
  flag: nothing,
  title: nothing,
  proficiency: nothing,
  redeem: nothing,
  raise: nothing,
  blast: nothing,
  break: nothing,
  grudge: nothing,
  event: nothing,
};

function appealOf(effects: readonly Effect[], weights: Weights): number {
  return effects.reduce((sum, effect) => sum + APPEAL[effect.type](effect as never, weights), 0);
}

/** A courier has nothing to spend but stamina. */
function isOpen({ cost = {}, needs = [] }: EventOption): boolean {
  return needs.length === 0 && Object.keys(cost).every((purse) => purse === 'stamina');
}

function stains({ effects }: EventOption): boolean {
  return effects.some((effect) => effect.type === 'gain' && effect.purse === 'yezhang' && effect.amount > 0);
}

/** The options that a courier would take, best first. What is sinful comes last, whatever it pays. */
export function rankOptions(
  { options = [] }: EventDef,
  manner: Manner,
): { option: number; stamina: number }[] {
  const appeal = ({ effects }: EventOption): number => appealOf(effects, MANNERS[manner]);
  return options
    .filter(isOpen)
    .sort((a, b) => Number(stains(a)) - Number(stains(b)) || appeal(b) - appeal(a))
    .map((each) => ({ option: options.indexOf(each), stamina: each.cost?.stamina ?? 0 }));
}
