import type { JSX } from 'preact';
import type { ItemId } from '../../data/ids';
import { RESALE } from '../../data/realm/trade';
import { ITEMS } from '../../data/ruler/items';
import { t, type Text } from '../../data/text';
import { resaleView, type Sale } from '../../game/realm/views/shops';
import { Button, percent, say, useView } from '../kit';
import { Goods } from '../realm/Goods';
import { dropDoubleClick } from '../realm/PayButton';
import { Counter, Price } from './Counter';

const PATTER = t(
  '旧货按原价 {usual} 收，稀有材料 {special}。好东西不妨留着上拍卖。',
  'I pay {usual} of the list price, or {special} for rare materials. Fine things do better at auction.',
);
const EMPTY = t('行囊里没有可卖的东西。', 'There is nothing in your bag to sell.');
const ONE = t('卖一个', 'Sell one');
const ALL = t('全卖', 'Sell all');
const OWNED = t('×{n} · 按 {share} 收', '×{n} · fetches {share}');
const AT_AUCTION = t('上拍卖可从 {coins} 起拍。', 'At auction it could open at {coins}.');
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

export function Resale(): JSX.Element {
  const goods = useView(resaleView);
  return (
    <>
      <Counter
        keeper="peddler"
        says={say(PATTER, { usual: percent(RESALE.usual), special: percent(RESALE.special) })}
      />
      {goods.length === 0 && <p class="muted">{say(EMPTY)}</p>}
      <ul onClickCapture={dropDoubleClick}>
        {goods.map(({ item, share, atAuction, one, all }) => (
          <Goods
            key={item}
            item={item}
            note={say(OWNED, { n: all.count, share: percent(share) })}
            actions={
              <>
                <SellButton item={item} sale={one} label={ONE} id="sell" />
                {all.count > 1 && <SellButton item={item} sale={all} label={ALL} id="sell-all" />}
              </>
            }
          >
            {atAuction !== null && atAuction > 2 * one.proceeds && (
              <small class="good">{say(AT_AUCTION, { coins: atAuction })}</small>
            )}
          </Goods>
        ))}
      </ul>
    </>
  );
}
