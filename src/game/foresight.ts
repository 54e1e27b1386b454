import { gain, SPENDABLE, type Cost, type Effect, type Purse, type Reward } from '../data/effects';
import { BUILDINGS } from '../data/realm/buildings';
import { MAX_LEVEL } from '../data/ruler/growth';
import { levelOf } from '../ecs/realm/buildings';
import type { World } from '../ecs/world';
import { lootUnder } from '../rules/conditions';
import { healthIn } from '../rules/stats';
import { rulerStats } from '../systems/stats';
import { phaseOf, rulerConditions } from '../systems/road/situation';
import { amountOf, capOf, changeTo, enhanced } from '../systems/ruler/purses';

/** What the purses would hold by now, where that differs from what they do. */
type Holdings = Partial<Record<Purse, number>>;

function isFull(world: World, purse: Purse): boolean {
  return purse === 'exp' ? world.ruler.level === MAX_LEVEL : amountOf(world, purse) >= capOf(world, purse);
}

function change(world: World, held: Holdings, purse: Purse, amount: number): number {
  if (purse === 'exp' && isFull(world, purse)) return 0;
  const before = held[purse] ?? amountOf(world, purse);
  const by = changeTo(world, purse, amount, before);
  held[purse] = before + by;
  return by;
}

function moved(world: World, held: Holdings, purse: Purse, amount: number): Reward[] {
  const by = change(world, held, purse, amount);
  return by !== 0 || amount > 0 ? [gain(purse, by)] : [];
}

function outcome(world: World, held: Holdings, effect: Effect): Effect[] {
  const next = (effects: readonly Effect[]): Effect[] => outcomes(world, { ...held }, effects);
  switch (effect.type) {
    case 'gain':
      return moved(world, held, effect.purse, effect.amount);
    case 'heal':
      return moved(world, held, 'health', healthIn(rulerStats(world), effect.share));
    case 'redeem': {
      const sin = change(world, held, 'yezhang', -effect.amount);
      return [
        ...(sin < 0 ? [gain('yezhang', sin)] : []),
        ...moved(world, held, 'yinde', effect.amount + sin),
      ];
    }
    case 'loot':
      return phaseOf(world) === 'contract'
        ? [effect]
        : [
            {
              ...effect,
              coins: lootUnder(
                { ...rulerConditions(world), yezhang: held.yezhang ?? world.ruler.yezhang },
                effect.coins,
              ),
            },
          ];
    case 'title':
      return world.ruler.titles.includes(effect.title) ? [] : [effect];
    case 'raise':
      return levelOf(world, effect.building) < BUILDINGS[effect.building].maxLevel ? [effect] : [];
    case 'fight':
      return [{ ...effect, prize: effect.prize && (next(effect.prize) as Reward[]) }];
    case 'chance': {
      const { win, lose } = effect;
      return [
        {
          ...effect,
          win: { ...win, effects: next(win.effects) },
          lose: { ...lose, effects: next(lose.effects) },
        },
      ];
    }
    default:
      return [effect];
  }
}

function outcomes(world: World, held: Holdings, effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => outcome(world, held, effect));
}

/**
 * What these effects would really bring if they came now, once `cost` is paid: with every bonus, and within every
 * limit. A gain of zero is one for which there is no room. What would do nothing else at all is left out.
 */
export function foresee(world: World, effects: readonly Reward[], cost?: Cost): Reward[];
export function foresee(world: World, effects: readonly Effect[], cost?: Cost): Effect[];
export function foresee(world: World, effects: readonly Effect[], cost: Cost = {}): Effect[] {
  const held: Holdings = {};
  for (const purse of SPENDABLE) change(world, held, purse, -(cost[purse] ?? 0));
  return outcomes(world, held, effects);
}

/** What rewards that have just been paid came to. A purse that is now full is only said to be full. */
export function received(world: World, rewards: readonly Effect[]): Effect[] {
  return rewards.map((reward) =>
    reward.type === 'gain'
      ? gain(reward.purse, isFull(world, reward.purse) ? 0 : enhanced(world, reward.purse, reward.amount))
      : reward,
  );
}
