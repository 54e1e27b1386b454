import type { JSX } from 'preact';
import type { ItemId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { t, type Text } from '../../data/text';
import type { ResaleView, Sale } from '../../game';
import { Button, say } from '../kit';
import { Price } from './Counter';

const ONE = t('卖一个', 'Sell one');
const ALL = t('全卖', 'Sell all');
const ASK = t('卖掉 {count} 份{item}？', 'Sell {count} {item}?');
const FINAL = t(
  '可得 {coins} 阴间币，卖了就不能原价买回。',
  'You get {coins} coins, and cannot buy it back at that price.',
);

function SellButton({
  item,
  sale: { choice, count, proceeds },
  label,
  id,
}: {
  item: ItemId;
  sale: Sale;
  label: Text;
  id: string;
}): JSX.Element {
  const { name, grade } = ITEMS[item];
  const ask =
    count > 1 || grade !== 'common'
      ? { title: say(ASK, { count, item: name }), body: say(FINAL, { coins: proceeds }), yes: say(label) }
      : undefined;
  return (
    <Button choice={choice} ask={ask} small hideReason data-testid={`${id}-${item}`}>
      {say(label)} <span class="sr-only">{say(name)}</span> <Price cost={{ coins: proceeds }} />
    </Button>
  );
}

export function SellButtons({ resale: { item, one, all } }: { resale: ResaleView }): JSX.Element {
  return (
    <>
      <SellButton item={item} sale={one} label={ONE} id="sell" />
      {all.count > 1 && <SellButton item={item} sale={all} label={ALL} id="sell-all" />}
    </>
  );
}
