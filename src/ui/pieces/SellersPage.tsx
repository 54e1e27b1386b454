import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SpeakerId } from '../../data/ids';
import type { SellerId } from '../../data/pieces/numbers';
import { t } from '../../data/text';
import { sellersView, workbenchView, type PieceView, type SellerView } from '../../game';
import { Portrait } from '../art';
import { Button, Card, Checklist, CostList, reason, say, useView } from '../kit';
import { Holdings } from '../realm/Holdings';
import { carryToWorkbench } from './carry';
import { PieceRow } from './PieceRow';
import { Placing } from './Placing';
import { Curse } from './Curse';

const KEEPERS: Record<SellerId, SpeakerId> = {
  whiteWuchang: 'whiteWuchang',
  blackWuchang: 'blackWuchang',
  forge: 'smith',
};
const RESTOCK = t(
  '再亲自送到 {restock} 趟就换货。',
  'Deliveries of your own until the stock changes: {restock}.',
);
const BUY = t('买', 'Buy');
const NOTHING = t('眼下没有货。', 'Nothing for sale just now.');
const NOT_YET = t(
  '等三选一里出过这一类，才有得卖。',
  'Nothing for sale until an offer has shown you this kind of piece.',
);

function Stall({ view, isKnown }: { view: SellerView; isKnown: boolean }): JSX.Element {
  const { seller, name, place, needs, pieces } = view;
  const [inHand, setInHand] = useState<string | null>(null);
  const placing = pieces.find(({ id }) => id === inHand);
  const buy = (piece: PieceView): void =>
    place === 'road' ? void carryToWorkbench(piece, seller) : setInHand(piece.id);
  return (
    <Card title={say(name)} picture={<Portrait id={KEEPERS[seller]} size={40} />}>
      {needs.length > 0 && <Checklist items={needs} />}
      {needs.length === 0 && pieces.length === 0 && (
        <small class="muted">{say(isKnown ? NOTHING : NOT_YET)}</small>
      )}
      <Holdings costs={pieces.map(({ price }) => ({ items: price.items }))} />
      {pieces.map((piece) => (
        <PieceRow
          key={piece.id}
          piece={piece}
          action={
            <Button
              small
              hideReason
              disabled={piece.take.refusal && reason(piece.take.refusal)}
              onPress={() => buy(piece)}
            >
              {say(BUY)} <span class="sr-only">{say(piece.name)}</span>
            </Button>
          }
        >
          <Curse piece={piece} />
          <CostList cost={piece.price} />
        </PieceRow>
      ))}
      {placing && (
        <Placing piece={placing} sale={{ seller, price: placing.price }} onClose={() => setInHand(null)} />
      )}
    </Card>
  );
}

/** `first` is the seller whom the player came for. */
export function SellersPage({ first }: { first?: string }): JSX.Element {
  const { restock, sellers } = useView(sellersView);
  const { open } = useView(workbenchView);
  const rank = ({ seller, needs }: SellerView): number => (seller === first ? 0 : needs.length === 0 ? 1 : 2);
  return (
    <>
      <small class="muted">{say(RESTOCK, { restock })}</small>
      {[...sellers]
        .sort((a, b) => rank(a) - rank(b))
        .map((view) => (
          <Stall key={view.seller} view={view} isKnown={open[view.place]} />
        ))}
    </>
  );
}
