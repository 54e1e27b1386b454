import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemId } from '../../../data/ids';
import { INVENTORY_SLOTS } from '../../../data/ruler/growth';
import { ITEM_KINDS, ITEMS } from '../../../data/ruler/items';
import { t, type Text } from '../../../data/text';
import type { InventoryView } from '../../../game';
import { Icon } from '../../art';
import { Button, locale, say } from '../../kit';
import { PAGE_SLOTS, shelve, type Filter, type Order } from './stacks';

const ORDERS: Record<Order, Text> = {
  kind: t('按种类', 'By kind'),
  grade: t('按品级', 'By grade'),
  worth: t('按价值', 'By worth'),
  name: t('按名称', 'By name'),
};
const FILTERS = {
  all: t('全部', 'Everything'),
  ...Object.fromEntries(Object.entries(ITEM_KINDS).map(([kind, { name }]) => [kind, name])),
} as Record<Filter, Text>;

interface MenuProps<Value extends string> {
  label: Text;
  options: Record<Value, Text>;
  value: Value;
  onChange: (value: Value) => void;
}

function Menu<Value extends string>({ label, options, value, onChange }: MenuProps<Value>): JSX.Element {
  return (
    <select
      aria-label={say(label)}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {Object.entries<Text>(options).map(([each, name]) => (
        <option key={each} value={each}>
          {say(name)}
        </option>
      ))}
    </select>
  );
}

interface ShelvesProps {
  inventory: InventoryView;
  picked?: ItemId;
  onPick: (item: ItemId) => void;
}

export function Shelves({ inventory, picked, onPick }: ShelvesProps): JSX.Element {
  const [filter, setFilter] = useState<Filter>('all');
  const [order, setOrder] = useState<Order>('kind');
  const [wanted, turnTo] = useState(0);
  const stacks = shelve(inventory.items, filter, order, { locale: locale.value, say });
  const pages = Math.max(1, Math.ceil(stacks.length / PAGE_SLOTS));
  const page = Math.min(wanted, pages - 1);
  const shown = stacks.slice(page * PAGE_SLOTS, (page + 1) * PAGE_SLOTS);
  const fromTheStart =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      turnTo(0);
    };
  return (
    <>
      <div class="row ruler-sorting">
        <Menu label={t('筛选', 'Show')} options={FILTERS} value={filter} onChange={fromTheStart(setFilter)} />
        <Menu label={t('排序', 'Sort')} options={ORDERS} value={order} onChange={fromTheStart(setOrder)} />
        <small class={inventory.slotsUsed < INVENTORY_SLOTS ? 'muted' : 'bad'}>
          {say(t('{used}/{slots} 格', '{used}/{slots} slots'), {
            used: inventory.slotsUsed,
            slots: INVENTORY_SLOTS,
          })}
        </small>
        {pages > 1 && (
          <nav class="row ruler-pager" aria-label={say(t('翻页', 'Pages'))}>
            {Array.from({ length: pages }, (_, each) => (
              <Button
                key={each}
                small
                aria-pressed={each === page}
                aria-label={say(t('第 {n} 页', 'Page {n}'), { n: each + 1 })}
                onPress={() => turnTo(each)}
              >
                {each + 1}
              </Button>
            ))}
          </nav>
        )}
      </div>
      <div class="ruler-shelves" role="group" aria-label={say(t('物品', 'Items'))}>
        {shown.map(({ item, count }, slot) => {
          const name = `${say(ITEMS[item].name)} ×${count}`;
          return (
            <button
              key={slot}
              type="button"
              class={`bare ruler-cell ${ITEMS[item].grade}`}
              title={name}
              aria-label={name}
              aria-pressed={item === picked}
              onClick={() => onPick(item)}
            >
              <Icon id={item} size={40} />
              {count > 1 && <small>{count}</small>}
            </button>
          );
        })}
        {Array.from({ length: PAGE_SLOTS - shown.length }, (_, slot) => (
          <span key={`empty ${slot}`} class="ruler-cell" />
        ))}
      </div>
    </>
  );
}
