import type { ComponentChildren, JSX } from 'preact';
import type { GearId, ItemId, SkillId } from '../../data/ids';
import { GEAR } from '../../data/ruler/gear';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { Icon } from '../art';
import { modifierText, say } from '../kit';
import './goods.css';

interface GoodsProps {
  item: ItemId | 'crystals';
  /** In place of the item's name. */
  title?: string;
  /** In small print after the name. */
  note?: string;
  /** The buttons at the end of the line. */
  actions?: ComponentChildren;
  /** Under the description. */
  children?: ComponentChildren;
}

/** Gear is described by its figures, and a book by its skill. */
function describe(item: ItemId): string {
  const { kind, about } = ITEMS[item];
  if (kind === 'gear') return GEAR[item as GearId].modifiers.map(modifierText).join(' · ');
  return say(kind === 'book' ? SKILLS[item.slice('book_'.length) as SkillId].about : about);
}

/** One line of a list of wares, recipes or lots. */
export function Goods({ item, title, note, actions, children }: GoodsProps): JSX.Element {
  const def = item === 'crystals' ? undefined : ITEMS[item];
  return (
    <li class="goods" data-item={item} style={{ '--grade': `var(--${def?.grade ?? 'epic'})` }}>
      <span class="goods-icon">
        <Icon id={item} size={38} />
      </span>
      <div class="goods-text">
        <span>
          <b class="goods-name">{title ?? (def && say(def.name))}</b>{' '}
          {note && <small class="muted">{note}</small>}
        </span>
        {item !== 'crystals' && <small class="muted">{describe(item)}</small>}
        {children}
      </div>
      {actions && <div class="goods-actions">{actions}</div>}
    </li>
  );
}
