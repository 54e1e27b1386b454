import type { JSX } from 'preact';
import { AUCTION } from '../../data/realm/trade';
import { ITEMS } from '../../data/ruler/items';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import { auctionView, type AuctionView } from '../../game';
import { Icon } from '../art';
import { Card, percent, say, useView, wait } from '../kit';
import { Consign } from './Consign';
import { Counter, Shut } from './Counter';
import { HouseLot, OwnLot } from './Lots';

const PATTER = t(
  '每件拍 {time}，加价至少 {step}，成交抽卖家 {fee}。诸位的心价，我可不能说。',
  'Each lot runs {time}. Bids rise by {step} or more, and the seller pays {fee}. What the others would pay, I could not say.',
);
const FOR_SALE = t('本场拍品', 'Under the hammer');
const BETWEEN = t(
  '这一场散了。你一有动静，下一场就开。',
  'This sale is over. The next opens as soon as you do anything.',
);
const OWN = t('你寄拍的', 'Your lots');
const RESULTS = t('落槌记录', 'Results');
const UNSOLD = t('{item}流拍', '{item} went unsold');
const WON = t('你以 {amount} 拍得{item}', 'You won the {item} for {amount}');
const SOLD = t('你的{item}以 {amount} 卖给了{by}', '{by} bought your {item} for {amount}');
const LOST = t('{item}被{by}以 {amount} 拍走', '{by} took the {item} for {amount}');

function resultOf({ item: id, seller, bid }: AuctionView['results'][number]): string {
  const item = ITEMS[id].name;
  if (!bid) return say(UNSOLD, { item });
  if (bid.by === 'ruler') return say(WON, { item, amount: bid.amount });
  return say(seller === 'ruler' ? SOLD : LOST, { item, amount: bid.amount, by: CAST[bid.by] });
}

function Saleroom({ view: { forSale, own, sellable, results, pace } }: { view: AuctionView }): JSX.Element {
  return (
    <>
      <Card title={say(FOR_SALE)}>
        {forSale.length === 0 && <small class="muted">{say(BETWEEN)}</small>}
        <ul data-testid="house-lots">
          {forSale.map((lot) => (
            <HouseLot key={lot.id} lot={lot} pace={pace} />
          ))}
        </ul>
      </Card>
      <Card
        title={say(OWN)}
        aside={
          <small class="muted">
            {own.length}/{AUCTION.ownLots}
          </small>
        }
      >
        <ul data-testid="own-lots">
          {own.map((lot) => (
            <OwnLot key={lot.id} lot={lot} pace={pace} />
          ))}
        </ul>
        {own.length < AUCTION.ownLots && <Consign sellable={sellable} />}
      </Card>
      {results.length > 0 && (
        <Card title={say(RESULTS)}>
          <ul data-testid="results">
            {results.map((result) => (
              <li key={result.id}>
                <Icon id={result.item} size={20} /> <small>{resultOf(result)}</small>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function Auction(): JSX.Element {
  const view = useView(auctionView);
  const terms = {
    time: wait(AUCTION.ticks, view.pace),
    step: percent(AUCTION.step),
    fee: percent(AUCTION.fee),
  };
  return (
    <>
      <Counter keeper="auctioneer" says={say(PATTER, terms)} />
      {view.missing.length > 0 ? <Shut missing={view.missing} /> : <Saleroom view={view} />}
    </>
  );
}
