import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { t } from '../../data/text';
import { consignView, type AuctionView } from '../../game';
import { Button, exact, reason, say, useView } from '../kit';
import { CoinField, useSum } from './CoinField';

const NOTHING = t(
  '装备、技能书、史诗与传说物品都可以寄拍；你眼下没有。',
  'Gear, books and anything epic or legendary can be put up. You have none just now.',
);
const WHAT = t('寄拍的东西', 'What to put up');
const OPENING = t('起拍价', 'Opening price');
const PUT_UP = t('寄拍', 'Put it up');
const TERMS = t(
  '估价 {worth}。按起拍价成交可得 {proceeds}；起得太高会流拍。',
  'Appraised at {worth}. At the opening price you would keep {proceeds}; open too high and it goes unsold.',
);
const FLOOR = t('起拍价至少 {floor}。', 'It must open at {floor} or more.');
const ASK = t('以 {opening} 起拍{item}？', 'Put up the {item} from {opening}?');
const BINDING = t('一有人出价就不能撤回。', 'Once anyone bids, it cannot be withdrawn.');

type Sellable = AuctionView['sellable'];

function Terms({ goods: { item, opening, appraisal, floor } }: { goods: Sellable[number] }): JSX.Element {
  const sum = useSum(opening);
  const { choice, proceeds } = useView(consignView, item, sum.coins);
  const ask = {
    title: say(ASK, { item: ITEMS[item].name, opening: sum.coins }),
    body: say(BINDING),
    yes: say(PUT_UP),
  };
  return (
    <>
      <CoinField label={say(OPENING)} sum={sum} />
      <Button choice={choice} ask={ask} disabled={sum.problem} small hideReason data-testid="consign">
        {say(PUT_UP)}
      </Button>
      {choice.refusal ? (
        <small class="bad trade-problem" aria-hidden="true">
          {sum.problem || reason(choice.refusal)}
        </small>
      ) : (
        <small class="muted trade-problem">
          {say(TERMS, { worth: exact(appraisal), proceeds })} {floor > 1 && say(FLOOR, { floor })}
        </small>
      )}
    </>
  );
}

export function Consign({ sellable }: { sellable: Sellable }): JSX.Element {
  const [picked, pick] = useState<ItemId>();
  const goods = sellable.find(({ item }) => item === picked) ?? sellable.at(0);
  if (!goods) return <small class="muted">{say(NOTHING)}</small>;
  return (
    <div class="row trade-consign">
      <select
        aria-label={say(WHAT)}
        value={goods.item}
        onChange={(event) => pick(event.currentTarget.value as ItemId)}
      >
        {sellable.map(({ item }) => (
          <option key={item} value={item}>
            {say(ITEMS[item].name)}
          </option>
        ))}
      </select>
      <Terms key={goods.item} goods={goods} />
    </div>
  );
}
