import type { JSX } from 'preact';
import { RESALE } from '../../data/realm/trade';
import { t } from '../../data/text';
import { resaleView } from '../../game';
import { percent, say, useView } from '../kit';
import { Goods } from '../realm/Goods';
import { Counter } from './Counter';
import { SellButtons } from './SellButtons';

const PATTER = t(
  '旧货按原价 {usual} 收，稀有材料 {special}。好东西不妨留着上拍卖。',
  'I pay {usual} of the list price, or {special} for rare materials. Fine things do better at auction.',
);
const EMPTY = t('行囊里没有可卖的东西。', 'There is nothing in your bag to sell.');
const OWNED = t('×{n} · 按 {share} 收', '×{n} · fetches {share}');
const AT_AUCTION = t('上拍卖可从 {coins} 起拍。', 'At auction it could open at {coins}.');

export function Resale(): JSX.Element {
  const goods = useView(resaleView);
  return (
    <>
      <Counter
        keeper="peddler"
        says={say(PATTER, { usual: percent(RESALE.usual), special: percent(RESALE.special) })}
      />
      {goods.length === 0 && <p class="muted">{say(EMPTY)}</p>}
      <ul>
        {goods.map((resale) => (
          <Goods
            key={resale.item}
            item={resale.item}
            note={say(OWNED, { n: resale.all.count, share: percent(resale.share) })}
            actions={<SellButtons resale={resale} />}
          >
            {resale.atAuction !== null && resale.atAuction > 2 * resale.one.proceeds && (
              <small class="good">{say(AT_AUCTION, { coins: resale.atAuction })}</small>
            )}
          </Goods>
        ))}
      </ul>
    </>
  );
}
