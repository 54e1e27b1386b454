import type { JSX } from 'preact';
import { SEAL_COLOURS } from '../../data/ids';
import { SELLER_IDS } from '../../data/pieces/numbers';
import { PLACE_NAMES } from '../../data/pieces/vocabulary';
import { t } from '../../data/text';
import { buildOf, descentView, offerView, sellersOpen, workbenchView } from '../../game';
import { Icon, PieceIcon } from '../art';
import { Button, exact, openPanel, reason, say, Tabs, useView, type PanelProps } from '../kit';
import { isOwn } from '../kit/stage';
import { BeltPage } from './BeltPage';
import { DiePage } from './DiePage';
import { RoadsPage } from './RoadsPage';
import { SellersPage } from './SellersPage';
import { isOfferShown } from './showing';
import { COLOURS } from './words';
import './pieces.css';

const LABEL = t('法宝', 'Pieces');
const SELLERS = t('买卖', 'Sellers');
const WAITING = t('三选一，等着你的有 {waiting} 份', 'Offers waiting: {waiting}');
const CHOOSE = t('去挑', 'Choose');
const SEALS = t(
  '印让同色法宝加的底钱与倍数更多：',
  'Seals raise what pieces of their colour add to the count:',
);

const PLACES = ['belt', 'die', 'road'] as const;

function Waiting({ isOpen }: { isOpen: boolean }): JSX.Element | null {
  const offer = useView(offerView);
  if (!offer || !isOwn.value) return null;
  return (
    <div class="offer-waiting inked">
      <span aria-hidden="true">
        {offer.pieces.map((piece) => (
          <PieceIcon key={piece.id} piece={piece} size={32} />
        ))}
      </span>
      <b>{say(WAITING, { waiting: offer.waiting })}</b>
      <Button
        small
        look="red"
        disabled={!isOpen}
        onPress={() => (isOfferShown.value = true)}
        data-guide="offer"
      >
        {say(CHOOSE)}
      </Button>
    </div>
  );
}

function SealStrength(): JSX.Element | null {
  const { strength } = useView(workbenchView);
  if (SEAL_COLOURS.every((colour) => strength[colour] === 1)) return null;
  return (
    <p class="chips">
      <span class="muted">{say(SEALS)}</span>
      {SEAL_COLOURS.map((colour) => (
        <span key={colour} class="chip">
          <Icon id={`seal_${colour}`} size={20} /> {say(COLOURS[colour].name)} ×{exact(strength[colour])}
        </span>
      ))}
    </p>
  );
}

/** The subject is a place, `sellers`, or one seller. A page appears with the first offer for its place. */
export function PiecesPanel({ subject }: PanelProps): JSX.Element {
  const { open, refusal } = useView(workbenchView);
  const isBelow = useView(descentView) !== null;
  const { chisel, faces } = useView(buildOf);
  const shown = {
    belt: true,
    // A die can come carved from an earlier life.
    die: open.die || isBelow || [chisel, ...faces].some(Boolean),
    road: open.road && !isBelow,
  };
  const tabs = [
    ...PLACES.filter((id) => shown[id]).map((id) => ({
      id,
      name: say(PLACE_NAMES[id].place),
    })),
    ...(useView(sellersOpen).length > 0 ? [{ id: 'sellers' as const, name: say(SELLERS) }] : []),
  ];
  const wanted = SELLER_IDS.some((id) => id === subject) ? 'sellers' : subject;
  const current = (tabs.find(({ id }) => id === wanted) ?? tabs[0]).id;
  const page = (
    <>
      {refusal && <small class="bad">{reason(refusal)}</small>}
      {current === 'belt' && <BeltPage />}
      {current === 'die' && <DiePage />}
      {current === 'road' && <RoadsPage />}
      {current === 'sellers' ? <SellersPage first={subject} /> : <SealStrength />}
    </>
  );
  return (
    <>
      <Waiting isOpen={!refusal} />
      {tabs.length === 1 ? (
        page
      ) : (
        <Tabs label={say(LABEL)} tabs={tabs} current={current} onPick={(id) => openPanel('pieces', id)}>
          {page}
        </Tabs>
      )}
    </>
  );
}
