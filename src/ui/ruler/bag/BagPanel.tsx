import type { JSX } from 'preact';
import { GRADES, type GearId, type GearSlot, type ItemId } from '../../../data/ids';
import { GRADE_DEFS } from '../../../data/road/souls';
import { GEAR, SLOT_NAMES } from '../../../data/ruler/gear';
import { t } from '../../../data/text';
import { gearView, inventoryView, rulerView, type SlotView } from '../../../game';
import { Icon } from '../../art';
import { Button, EffectList, Phrases, say, useView, type PanelProps } from '../../kit';
import { usePick } from '../Detail';
import { ItemDetail } from './ItemDetail';
import { Shelves } from './Shelves';
import '../ruler.css';
import './bag.css';

/** Shown as a shadow in a slot that is empty. */
const SHADOWS: Record<GearSlot, GearId> = { weapon: 'peach_sword', robe: 'hemp_robe', charm: 'soul_bell' };
const NOTHING = t('路上的宝箱、商人和锻造坊都有。', 'Chests, merchants and the forge all have gear.');
const HELD = t(
  '行囊已满：点一件东西，可以卖掉或丢弃。这些先替你收着，一有空格便放进来：',
  'The bag is full: pick something to sell or discard it. These are kept for you, and move in as soon as there is room:',
);

function Slot({
  view,
  picked,
  onPick,
}: {
  view: SlotView;
  picked?: ItemId;
  onPick: (item: ItemId) => void;
}): JSX.Element {
  const { slot, worn, spares } = view;
  const shown = worn ?? spares.at(-1)?.gear;
  const empty = shown ? t('有可换上的', 'One to put on') : t('空', 'Empty');
  return (
    <Button
      look="bare"
      class="ruler-slot"
      disabled={!shown && say(NOTHING)}
      hideReason
      aria-pressed={worn === picked}
      onPress={() => shown && onPick(shown)}
    >
      <span class={`ruler-cell ${worn ? GEAR[worn].grade : 'vacant'}`}>
        <Icon id={worn ?? SHADOWS[slot]} size={40} />
      </span>
      <span>
        <small class="muted">{say(SLOT_NAMES[slot])}</small>{' '}
        <span class={!worn && shown ? 'good' : ''}>{say(worn ? GEAR[worn].name : empty)}</span>
      </span>
    </Button>
  );
}

function Strays(): JSX.Element | null {
  const { strays } = useView(rulerView);
  const kept = GRADES.filter((grade) => strays[grade] > 0);
  if (kept.length === 0) return null;
  return (
    <p class="row ruler-strays">
      <small class="muted">
        {say(t('待提炼的游魂（不占格）', 'Stray souls to refine, which take no slot'))}
      </small>
      <Phrases
        phrases={kept.map((grade) => ({
          text: `${say(GRADE_DEFS[grade].name)} ×${strays[grade]}`,
          tone: 'plain',
        }))}
      />
    </p>
  );
}

/** `subject` is the item to show first. */
export function BagPanel({ subject }: PanelProps): JSX.Element {
  const inventory = useView(inventoryView);
  const slots = useView(gearView);
  const [wanted, pick] = usePick(subject);
  const owned = [...inventory.items.map(({ item }) => item), ...slots.flatMap(({ worn }) => worn ?? [])];
  const picked = owned.find((item) => item === wanted) ?? owned.at(0);
  return (
    <div class="stack ruler-bag">
      <div class="ruler-slots inked" role="group" aria-label={say(t('装备', 'Gear worn'))}>
        {slots.map((view) => (
          <Slot key={view.slot} view={view} picked={picked} onPick={pick} />
        ))}
      </div>
      {inventory.held.length > 0 && (
        <p class="ruler-held">
          <small>{say(HELD)}</small>
          <EffectList effects={inventory.held.map((stack) => ({ type: 'item', ...stack }))} />
        </p>
      )}
      <Shelves inventory={inventory} picked={picked} onPick={pick} />
      <Strays />
      {picked ? (
        <ItemDetail item={picked} />
      ) : (
        <p class="muted">{say(t('两袖清风。', 'Nothing but the wind in your sleeves.'))}</p>
      )}
    </div>
  );
}
