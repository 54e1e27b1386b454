import type { Cost, Effect, Purse } from '../../data/effects';
import { ITEMS } from '../../data/ruler/items';
import { GRUDGE } from '../../data/ventures/numbers';
import { eventView, judgementView, modelReader, runView, type Command, type Session } from '../../game';
import { best } from '../best';
import type { Style } from '../style';
import { soulWorth, turnWorth } from './worth';

/** Coins for a point of each, by a bot's morals. */
function pursePrices({ morals }: Style): Partial<Record<Purse, number>> {
  const conscience = {
    practical: { yinde: 8, yezhang: -200 },
    saint: { yinde: 60, yezhang: -1e6 },
    sinner: { yinde: 0, yezhang: 30 },
  };
  return {
    coins: 1,
    crystals: 300,
    reputation: 6,
    stamina: 4,
    soulPower: 2,
    exp: 0.4,
    prestige: 30,
    luck: 3000,
    ...conscience[morals],
  };
}

export function chooseOption(session: Session, style: Style): Command {
  const run = session.look(runView)!;
  const prices = pursePrices(style);
  const [soul, turn] = [soulWorth(session), turnWorth(session)];
  const total = (effects: readonly Effect[]): number =>
    effects.reduce((sum, effect) => sum + worthOf(effect), 0);
  const priceOf = ({ items = {}, ...purses }: Cost): number =>
    Object.entries(purses).reduce(
      (sum, [purse, amount]) => sum + amount * (prices[purse as Purse] ?? 0),
      100 * Object.keys(items).length,
    );

  function worthOf(effect: Effect): number {
    switch (effect.type) {
      case 'gain':
        return effect.amount * (prices[effect.purse] ?? 0);
      case 'item':
        return ITEMS[effect.item].price * effect.count * 0.7;
      case 'loot':
        return effect.coins;
      case 'cargo':
        return effect.change * soul;
      case 'burn':
        return -effect.turns * turn;
      case 'heal':
        return effect.share * soul;
      case 'chance':
        return effect.odds * total(effect.win.effects) + (1 - effect.odds) * total(effect.lose.effects);
      case 'fight':
        return run.health > run.maxHealth * 0.6 ? total(effect.prize ?? []) : -soul;
      case 'grudge':
        return style.heeds ? -effect.amount * GRUDGE.health * soul : 0;
      case 'redeem':
        return effect.amount * prices.yinde!;
      default:
        return effect.type === 'drop' || effect.type === 'stray' ? 250 : 30;
    }
  }

  const open = session.look(eventView)!.options.filter(({ choose }) => !choose.refusal);
  return best(open, ({ effects, cost }) => total(effects) - priceOf(cost)).choose.command;
}

/** An honest bot is modelled as a reader. */
export function chooseVerdict(session: Session, style: Style, needsStray: boolean): Command {
  if (needsStray && session.look(judgementView)!.soul.grade !== 'legendary')
    return { type: 'judge', verdict: 'withhold' };
  if (style.morals === 'sinner') return { type: 'judge', verdict: 'bribe' };
  return session.look(modelReader, style.reads);
}
