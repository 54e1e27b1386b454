import type { JSX } from 'preact';
import { SELLERS, type SellerId } from '../../data/pieces/numbers';
import { PLACE_NAMES } from '../../data/pieces/vocabulary';
import { t } from '../../data/text';
import { sellersOpen } from '../../game';
import { Button, openPanel, say, useView } from '../kit';

const LEAD = t('{name}：{piece} ›', '{name}: buy a {piece} ›');

/** The way to a seller's pieces, once there are any. */
export function ToSellers({ seller }: { seller: string }): JSX.Element | null {
  const id: SellerId | undefined = useView(sellersOpen).find((each) => each === seller);
  if (!id) return null;
  const { name, place } = SELLERS[id];
  return (
    <Button small onPress={() => openPanel('pieces', id)}>
      {say(LEAD, { name, piece: say(PLACE_NAMES[place].piece).toLowerCase() })}
    </Button>
  );
}
