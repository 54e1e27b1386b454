import { PURSES, SPENDABLE, type Cost } from '../data/effects';
import type { ItemId } from '../data/ids';
import type { Need } from '../data/needs';
import { ITEMS } from '../data/ruler/items';
import { fill, type Blanks, type Text } from '../data/text';
import { REFUSALS, type RefusalCode } from '../data/vocabulary';
import type { World } from '../ecs/world';
import { meets, progress } from '../systems/needs';
import { itemCount } from '../systems/ruler/inventory';
import { amountOf } from '../systems/ruler/purses';

/** Why a command cannot be played: a code for programs, and the same in words for people. */
export interface Refusal {
  code: RefusalCode;
  text: Text;
}

/** The words are only put together if they are read: listing the legal commands refuses hundreds unread. */
export function refusal(code: RefusalCode, blanks: Blanks = {}): Refusal {
  return {
    code,
    get text(): Text {
      return fill(REFUSALS[code], blanks);
    },
  };
}

/** Names the first need that is not met. */
export function lacks(world: World, needs: readonly Need[]): Refusal | undefined {
  const unmet = needs.find((need) => !meets(world, [need]));
  if (!unmet) return undefined;
  const { what, have, need } = progress(world, unmet);
  return refusal('locked', { what, have, need });
}

/** Names the first part of a cost that the ruler is short of. */
export function cannotPay(world: World, cost: Cost): Refusal | undefined {
  for (const purse of SPENDABLE) {
    const [need, have] = [cost[purse] ?? 0, amountOf(world, purse)];
    if (have < need) return refusal('short', { what: PURSES[purse], need, have });
  }
  for (const [item, need] of Object.entries(cost.items ?? {}) as [ItemId, number][]) {
    const have = itemCount(world, item);
    if (have < need) return refusal('short', { what: ITEMS[item].name, need, have });
  }
  return undefined;
}
