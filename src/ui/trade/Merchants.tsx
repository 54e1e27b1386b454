import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAVOUR, MERCHANT_IDS, MERCHANTS, type MerchantId } from '../../data/realm/trade';
import { ITEMS } from '../../data/ruler/items';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import { merchantView, type Cut, type MerchantView, type WareView } from '../../game';
import { Portrait } from '../art';
import { Button, percent, reason, say, useView } from '../kit';
import { Goods } from '../realm/Goods';
import { PayButton } from '../realm/PayButton';
import { ToSellers } from '../realm/ToSellers';
import { Counter, LotSize, Price, Shut } from './Counter';

const FAVOUR_NOW = t('交情', 'Favour');
const OFF = t('让利约 {share}', 'About {share} off');
const COURT = t('让利到 {share}', 'Win {share} off');
const ASK_COURT = t('跟{name}攀交情？', 'Win favour with {name}?');
const SPENT = t(
  '声望值也是图纸要用的，花了不退。',
  'Blueprints need reputation too, and it is not returned.',
);
const CUT = t('{item} {from} → {to}', '{item} {from} → {to}');
const CUTS = t(
  '价钱四舍五入，这一回降的是：{cuts}。',
  'Prices are rounded to a whole number. These would fall: {cuts}. ',
);
const COMMA = t('、', ', ');
const BUY = t('买', 'Buy');
const ASK_BUY = t('买 {count} 份{item}？', 'Buy {count} {item}?');
const OWNED = t('已有 {n}', 'You have {n}');
const LEFT = t('今日还剩 {n}', '{n} left today');

function cutText({ item, from, to }: Cut): string {
  return say(CUT, { item: ITEMS[item].name, from, to });
}

function Favour({
  merchant,
  view: { favour, discount, court },
}: {
  merchant: MerchantId;
  view: MerchantView;
}): JSX.Element {
  return (
    <div class="trade-favour">
      <small>
        {say(FAVOUR_NOW)}{' '}
        <span class="trade-knots" aria-hidden="true">
          {FAVOUR.map((_, index) => (
            <i key={index} class={index < favour ? 'trade-tied' : ''} />
          ))}
        </span>{' '}
        {favour > 0 && <span class="good">{say(OFF, { share: percent(discount) })}</span>}
      </small>
      {court && (
        <PayButton
          offer={court}
          question={say(ASK_COURT, { name: CAST[merchant] })}
          warning={say(CUTS, { cuts: court.cuts.map(cutText).join(say(COMMA)) }) + say(SPENT)}
          small
          hideReason
          data-testid="win-favour"
        >
          {say(COURT, { share: percent(court.discount) })} <Price cost={court.cost} />
        </PayButton>
      )}
    </div>
  );
}

function Ware({ ware }: { ware: WareView }): JSX.Element {
  const { item, count, owned, left, cost, choice } = ware;
  const notes = [
    ...(owned > 0 ? [say(OWNED, { n: owned })] : []),
    ...(left === null ? [] : [say(LEFT, { n: left })]),
  ];
  const buy = (
    <PayButton
      offer={ware}
      question={say(ASK_BUY, { count, item: ITEMS[item].name })}
      small
      hideReason
      data-testid={`buy-${item}`}
    >
      {say(BUY)} <span class="sr-only">{say(ITEMS[item].name)}</span> {count > 1 && `×${count}`}{' '}
      <Price cost={cost} />
    </PayButton>
  );
  return (
    <Goods item={item} note={notes.join(' · ')} actions={buy}>
      {choice.refusal && choice.refusal.code !== 'dailyLimit' && (
        <small class="bad" aria-hidden="true">
          {reason(choice.refusal)}
        </small>
      )}
    </Goods>
  );
}

export function Merchants(): JSX.Element {
  const [merchant, visit] = useState<MerchantId>(MERCHANT_IDS[0]);
  const [lot, setLot] = useState(1);
  const view = useView(merchantView, merchant, lot);
  const isOpen = view.missing.length === 0;
  return (
    <>
      <div class="trade-stalls">
        {MERCHANT_IDS.map((id) => (
          <Button
            key={id}
            small
            aria-pressed={id === merchant}
            onPress={() => visit(id)}
            data-testid={`visit-${id}`}
          >
            <Portrait id={id} size={28} /> {say(CAST[id])}
          </Button>
        ))}
      </div>
      <ToSellers />
      <Counter keeper={merchant} says={say(MERCHANTS[merchant].greeting)}>
        {isOpen && <Favour merchant={merchant} view={view} />}
      </Counter>
      {isOpen ? (
        <>
          <LotSize lot={lot} onChange={setLot} />
          <ul>
            {view.wares.map((ware) => (
              <Ware key={ware.item} ware={ware} />
            ))}
          </ul>
        </>
      ) : (
        <Shut missing={view.missing} />
      )}
    </>
  );
}
