import type { JSX } from 'preact';
import type { SellerId } from '../../data/pieces/numbers';
import { t } from '../../data/text';
import { sellersOpen } from '../../game';
import { Button, openPanel, say, useView } from '../kit';

const ANY = t('去买法宝 ›', 'Pieces for sale ›');
const FORGE = t('用材料刻骰子 ›', 'Carve your die with materials ›');

/** The way to one seller's pieces, or to everyone's, once there are any. */
export function ToSellers({ seller }: { seller?: Extract<SellerId, 'forge'> }): JSX.Element | null {
  const open = useView(sellersOpen);
  if (seller ? !open.includes(seller) : open.length === 0) return null;
  return (
    <Button small onPress={() => openPanel('pieces', seller ?? 'sellers')}>
      {say(seller ? FORGE : ANY)}
    </Button>
  );
}
