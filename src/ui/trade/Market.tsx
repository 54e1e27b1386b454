import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MARKET } from '../../data/realm/trade';
import { ITEMS } from '../../data/ruler/items';
import { t, type Text } from '../../data/text';
import { marketView, type MarketView, type Sale } from '../../game';
import { Icon } from '../art';
import { Button, exact, Meter, percent, reason, say, useView } from '../kit';
import type { Question } from '../kit/questions';
import { PayButton } from '../realm/PayButton';
import { Counter, LotSize, Price, Shut } from './Counter';

const PATTER = t(
  '只收炼过的魂。买卖都抽 {fee}，每日 {limit} 颗。',
  'Refined souls only. The fee is {fee} either way, and the limit {limit} a day.',
);
const BEADS_LEFT = t('今日还可交易 {n} 颗', '{n} more beads today');
const CRYSTALS_LEFT = t('今日还可换 {n} 枚魂晶', '{n} more crystals today');
const LISTED = t('市价 {price} · 已有 {n}', 'Lists at {price} · you have {n}');
const BUY = t('买', 'Buy');
const SELL = t('卖', 'Sell');
const EXCHANGE = t('换', 'Trade');
const ASK_BUY = t('买 {count} 颗{item}？', 'Buy {count} {item}?');
const ASK_SELL = t(
  '卖掉 {count} 颗{item}，得 {proceeds} 阴间币？',
  'Sell {count} {item} for {proceeds} coins?',
);
const ASK_EXCHANGE = t(
  '拿 {count} 颗{item}换 {proceeds} 枚魂晶？',
  'Trade {count} {item} for soul crystals ×{proceeds}?',
);

function Stall({
  stall: { grade, owned, buy, sell, exchange },
  lot,
}: {
  stall: MarketView['stalls'][number];
  lot: number;
}): JSX.Element {
  const item = `bead_${grade}` as const;
  const { name, price } = ITEMS[item];
  // The beads that fetch crystals are also the ones that the forge needs.
  const ask = (question: Text, yes: Text, { count, proceeds }: Sale): Question | undefined =>
    exchange ? { title: say(question, { count, item: name, proceeds }), yes: say(yes) } : undefined;
  const named = <span class="sr-only">{say(name)}</span>;
  return (
    <li class="card stack trade-bead" style={{ '--grade': `var(--${grade})` }}>
      <span class="trade-cushion">
        <Icon id={item} size={56} />
      </span>
      <b>{say(name)}</b>
      <small class="muted">{say(LISTED, { price: exact(price), n: owned })}</small>
      <PayButton
        offer={buy}
        question={say(ASK_BUY, { count: lot, item: name })}
        small
        hideReason
        data-testid={`buy-${item}`}
      >
        {say(BUY)} {named} ×{lot} <Price cost={buy.cost} />
      </PayButton>
      <Button
        choice={sell.choice}
        ask={ask(ASK_SELL, SELL, sell)}
        small
        hideReason
        data-testid={`sell-${item}`}
      >
        {say(SELL)} {named} ×{sell.count} <Price cost={{ coins: sell.proceeds }} />
      </Button>
      {exchange && (
        <Button
          choice={exchange.choice}
          ask={ask(ASK_EXCHANGE, EXCHANGE, exchange)}
          small
          hideReason
          data-testid={`exchange-${item}`}
        >
          {say(EXCHANGE)} {named} ×{exchange.count} <Price cost={{ crystals: exchange.proceeds }} />
        </Button>
      )}
      {buy.choice.refusal && (
        <small class="bad" aria-hidden="true">
          {reason(buy.choice.refusal)}
        </small>
      )}
    </li>
  );
}

function Allowance({ label, left, limit }: { label: string; left: number; limit: number }): JSX.Element {
  return (
    <div>
      <small>{label}</small>
      <Meter label={label} value={left} max={limit} colour="jade" />
    </div>
  );
}

export function Market(): JSX.Element {
  const [lot, setLot] = useState(1);
  const { missing, beadsLeft, crystalsLeft, stalls } = useView(marketView, lot);
  return (
    <>
      <Counter
        keeper="blackWuchang"
        says={say(PATTER, { fee: percent(MARKET.fee), limit: MARKET.beadsADay })}
      />
      {missing.length > 0 ? (
        <Shut missing={missing} />
      ) : (
        <>
          <div class="grid trade-allowances">
            <Allowance label={say(BEADS_LEFT, { n: beadsLeft })} left={beadsLeft} limit={MARKET.beadsADay} />
            <Allowance
              label={say(CRYSTALS_LEFT, { n: crystalsLeft })}
              left={crystalsLeft}
              limit={MARKET.crystalsADay}
            />
          </div>
          <LotSize lot={lot} onChange={setLot} />
          <ul class="trade-beads">
            {stalls.map((stall) => (
              <Stall key={stall.grade} stall={stall} lot={lot} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
