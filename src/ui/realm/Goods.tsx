import type { ComponentChildren, JSX } from 'preact';
import type { GearId, ItemId, SkillId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { t } from '../../data/text';
import { STATS } from '../../data/vocabulary';
import { gearComparison } from '../../game';
import { Icon } from '../art';
import { Phrases, say, statValue, useView, type Phrase } from '../kit';
import './goods.css';

const WORN = t('身上正穿戴着一件。', 'You are wearing one.');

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

/** Against what is worn in its slot now. */
function Comparison({ gear }: { gear: GearId }): JSX.Element {
  const changes = useView(gearComparison, gear);
  const phrases = changes.map(({ stat, now, after }): Phrase => ({
    text: `${say(STATS[stat].name)} ${statValue(stat, now)} → ${statValue(stat, after)}`,
    tone: after > now ? 'good' : 'bad',
  }));
  return phrases.length > 0 ? <Phrases phrases={phrases} /> : <small class="muted">{say(WORN)}</small>;
}

/** A book is described by its skill. */
function Description({ item }: { item: ItemId }): JSX.Element {
  const { kind, about } = ITEMS[item];
  if (kind === 'gear') return <Comparison gear={item as GearId} />;
  return (
    <small class="muted">
      {say(kind === 'book' ? SKILLS[item.slice('book_'.length) as SkillId].about : about)}
    </small>
  );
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
          {note && <small class="muted goods-note">{note}</small>}
        </span>
        {item !== 'crystals' && <Description item={item} />}
        {children}
      </div>
      {actions && <div class="goods-actions">{actions}</div>}
    </li>
  );
}
