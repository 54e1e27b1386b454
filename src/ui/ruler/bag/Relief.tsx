import type { JSX } from 'preact';
import type { ItemId } from '../../../data/ids';
import { ITEMS } from '../../../data/ruler/items';
import { Prospects } from '../../kit/Prospects';

/** What a remedy would restore just now, which may be more or less than its label says. */
export function Relief({ item }: { item: ItemId }): JSX.Element | null {
  const effects = (ITEMS[item].use?.effects ?? []).filter(({ type }) => type === 'gain' || type === 'heal');
  return effects.length > 0 ? <Prospects effects={effects} /> : null;
}
