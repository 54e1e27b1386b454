import type { JSX } from 'preact';
import { ITEMS } from '../../data/ruler/items';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import type { Pace } from '../../data/time';
import { bidView, type AuctionView, type LotView } from '../../game';
import { Portrait } from '../art';
import { Button, exact, reason, say, Stamp, useView, wait } from '../kit';
import { Goods } from '../realm/Goods';
import { PayButton } from '../realm/PayButton';
import { CoinField, useSum } from './CoinField';

const NOTE = t('估价 {worth} · 还剩 {time}', 'Appraised at {worth} · {time} left');
const NO_BIDS = t('起拍 {opening}，还没人举牌', 'Opens at {opening}; no bids yet');
const LEADS = t('{by}出价 {amount}', '{by} bids {amount}');
const YOU_LEAD = t('你出价 {amount}', 'You bid {amount}');
const OUTBID = t('，压过了你；钱已退回', ', beating you; your coins are back');
const LEADING = t('领先', 'Leading');
const YOUR_BID = t('对{item}的出价', 'Your bid for the {item}');
const BID = t('出价', 'Bid');
const ASK = t('为{item}出价？', 'Bid for the {item}?');
const BINDING = t(
  '出价不能撤回；有人压过你时，钱会退回来。',
  'A bid cannot be taken back. If you are outbid, the coins are returned.',
);
const WITHDRAW = t('撤回', 'Withdraw');

function noteOf({ appraisal, ticksLeft }: LotView, pace: Pace): string {
  return say(NOTE, { worth: exact(appraisal), time: wait(ticksLeft, pace) });
}

function Room({ lot: { bid, opening, bidders, outbid } }: { lot: LotView }): JSX.Element {
  const standing = !bid
    ? say(NO_BIDS, { opening })
    : bid.by === 'ruler'
      ? say(YOU_LEAD, { amount: bid.amount })
      : say(LEADS, { by: CAST[bid.by], amount: bid.amount });
  return (
    <span class="trade-room">
      {bidders.map((bidder) => (
        <Portrait key={bidder} id={bidder} size={24} class={bidder === bid?.by ? 'trade-leader' : ''} />
      ))}
      <small key={bid?.amount} class={outbid ? 'bad' : ''}>
        {standing}
        {outbid && say(OUTBID)}
      </small>
    </span>
  );
}

function BidForm({ lot }: { lot: LotView }): JSX.Element {
  const sum = useSum(lot.leastBid);
  const offer = useView(bidView, lot.id, sum.coins);
  const item = ITEMS[lot.item].name;
  return (
    <>
      <CoinField label={say(YOUR_BID, { item })} sum={sum} />
      <PayButton
        offer={offer}
        question={say(ASK, { item })}
        warning={say(BINDING)}
        disabled={sum.problem}
        small
        hideReason
        data-testid="bid"
      >
        {say(BID)} <span class="sr-only">{say(item)}</span>
      </PayButton>
      {offer.choice.refusal && (
        <small class="bad trade-problem" aria-hidden="true">
          {sum.problem || reason(offer.choice.refusal)}
        </small>
      )}
    </>
  );
}

export function HouseLot({ lot, pace }: { lot: LotView; pace: Pace }): JSX.Element {
  return (
    <Goods
      item={lot.item}
      note={noteOf(lot, pace)}
      actions={
        lot.bid?.by === 'ruler' ? (
          <Stamp>{say(LEADING)}</Stamp>
        ) : (
          <div class="trade-bidding">
            <BidForm lot={lot} />
          </div>
        )
      }
    >
      <Room lot={lot} />
    </Goods>
  );
}

export function OwnLot({ lot, pace }: { lot: AuctionView['own'][number]; pace: Pace }): JSX.Element {
  return (
    <Goods
      item={lot.item}
      note={noteOf(lot, pace)}
      actions={
        !lot.withdraw.refusal && (
          <Button choice={lot.withdraw} small>
            {say(WITHDRAW)}
          </Button>
        )
      }
    >
      <Room lot={lot} />
    </Goods>
  );
}
