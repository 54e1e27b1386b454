import type { JSX } from 'preact';
import type { ItemId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { t } from '../../data/text';
import { sourcesView } from '../../game';
import { Icon } from '../art';
import { exact, say, useView } from '../kit';
import { PayButton } from './PayButton';

const SHORT = t('还差 {count} 份{item}。', '{count} more {item} needed.');
const FOUND = t('出处：{places}', 'From: {places}');
const COMMA = t('、', ', ');
const BUY = t('买齐', 'Buy them');
const ASK = t('买 {count} 份{item}？', 'Buy {count} {item}?');

/** Says where a missing material comes from, and buys it on the spot if a merchant has it. */
export function Shortfall({ item, count }: { item: ItemId; count: number }): JSX.Element {
  const { places, buy } = useView(sourcesView, item, count);
  const blanks = { item: ITEMS[item].name, count };
  return (
    <div class="realm-bar">
      <small>
        <span class="bad">{say(SHORT, blanks)}</span>{' '}
        <span class="muted">
          {say(FOUND, { places: places.map((place) => say(place)).join(say(COMMA)) })}
        </span>
      </small>
      {buy && (
        <PayButton offer={buy} question={say(ASK, blanks)} small hideReason data-testid={`buy-${item}`}>
          <span class="sr-only">{say(ITEMS[item].name)}</span>
          {say(BUY)} <Icon id={buy.cost.crystals ? 'crystals' : 'coins'} size={16} />{' '}
          {exact(buy.cost.crystals ?? buy.cost.coins!)}
        </PayButton>
      )}
    </div>
  );
}
