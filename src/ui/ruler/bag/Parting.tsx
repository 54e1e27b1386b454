import type { JSX } from 'preact';
import type { ItemId } from '../../../data/ids';
import { ITEMS } from '../../../data/ruler/items';
import { t } from '../../../data/text';
import { inventoryView, marketView, resaleView, tradeOpen } from '../../../game';
import { Button, openPanel, say, useView } from '../../kit';
import { SellButtons } from '../../trade/SellButtons';

const DISCARD = t('丢弃', 'Discard');
const ASK = t('丢掉 {count} 份{item}？', 'Discard {count} {item}?');
const GONE = t(
  '腾出一格，什么也换不到，也找不回来。',
  'It frees one slot. You get nothing for it, and it cannot be had back.',
);
const TO_MARKET = t('去魂市', 'To the market');

/** The ways to be rid of something in the bag: a sale where there is a buyer, and throwing a slot of it away. */
export function Parting({ item }: { item: ItemId }): JSX.Element | null {
  const stack = useView(inventoryView).items.find((each) => each.item === item);
  const resale = useView(resaleView).find((each) => each.item === item);
  const [hasPedlar, hasMarket] = [useView(tradeOpen), useView(marketView, 1).missing.length === 0];
  if (!stack) return null;
  const { count, choice } = stack.discard;
  const ask = {
    title: say(ASK, { count, item: ITEMS[item].name }),
    body: say(GONE),
    yes: say(DISCARD),
    danger: true,
  };
  return (
    <div class="row">
      {resale && hasPedlar && <SellButtons resale={resale} />}
      {!resale && hasMarket && (
        <Button small onPress={() => openPanel('trade', 'market')}>
          {say(TO_MARKET)}
        </Button>
      )}
      <Button small look="quiet" choice={choice} ask={ask} data-testid={`discard-${item}`}>
        {say(DISCARD)}
      </Button>
    </div>
  );
}
