import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SpeakerId } from '../../data/ids';
import type { PiecePlace } from '../../data/pieces/types';
import { t, type Text } from '../../data/text';
import { beltView, descentView, dieView, worksView, type OfferedPiece, type OfferView } from '../../game';
import { Icon, PieceIcon, Portrait } from '../art';
import { announce, Button, Dialog, percent, say, send, toast, useView } from '../kit';
import { carryToWorkbench } from './carry';
import { Curse } from './Curse';
import { Placing, TAKEN } from './Placing';
import { isOfferShown, offerAtWorkbench } from './showing';
import { COLOURS, kindOf } from './words';
import './pieces.css';
import './offer.css';

const GIVERS: Record<PiecePlace, { giver: SpeakerId; title: Text; says: Text; verb: Text }> = {
  belt: {
    giver: 'blackWuchang',
    title: t('挑一件法器', 'Choose a relic'),
    says: t('挂在腰上，趟趟管用。只许拿一件。', 'Hang it on your belt. It works on every run. Take one.'),
    verb: t('挂上', 'Wear it'),
  },
  die: {
    giver: 'smith',
    title: t('刻一刀骰子', 'Carve your die'),
    says: t('刻上去，鬼差掷的也是这一颗。', 'What I cut in your die, every courier rolls too.'),
    verb: t('刻上', 'Carve it'),
  },
  road: {
    giver: 'whiteWuchang',
    title: t('起一座路亭', 'Build by the road'),
    says: t('立在路上，您和鬼差都踩得着！', 'It stands on the road, for you and every courier!'),
    verb: t('选地方', 'Place it'),
  },
};
const MORE = t('后面还有 {count} 份', '{count} more to come');
const YOURS = t('已有：', 'Yours:');
const SWAP = t('换下一件', 'Swap it in');
const PASS = t('都不要：声望值 +{reputation}', 'Take none: +{reputation} Reputation');
const MEND = t('都不要：回复 {share} 生命（现有 {health}）', 'Take none: mend {share} health (now {health})');
/** Below, there are no couriers and no next run to speak of. */
const SAYS_BELOW = t('下面用得着。只许拿一件。', 'You’ll want it further down. Take one.');
const LATER = t('稍后再选', 'Choose later');
const ALL_LATER = t('都留到以后', 'Leave all for later');

function putOff(): void {
  isOfferShown.value = false;
}

/** What the new piece would join. */
function Owned({ place }: { place: PiecePlace }): JSX.Element | null {
  const { faces, chisel } = useView(dieView);
  const all = {
    belt: useView(beltView).relics,
    die: [...faces.map(({ carving }) => carving), chisel].filter((piece) => piece !== null),
    road: useView(worksView).map(({ piece }) => piece),
  }[place];
  const kinds = [...new Map(all.map((piece) => [piece.id, piece])).values()];
  return kinds.length === 0 ? null : (
    <p class="chips offer-owned">
      <span class="muted">{say(YOURS)}</span>
      {kinds.map((piece) => (
        <span key={piece.id} class="chip" title={say(piece.line)}>
          <PieceIcon piece={piece} size={26} /> {say(piece.name)}
        </span>
      ))}
    </p>
  );
}

function OfferCard(props: { piece: OfferedPiece; seat: number; onPress: () => void }): JSX.Element {
  const { piece, seat, onPress } = props;
  const { name, wants } = COLOURS[piece.colour];
  return (
    <Button
      look="bare"
      class={`offer-card paper piece-${piece.colour}`}
      hotkey={String(seat + 1)}
      data-piece={piece.id}
      data-cursed={piece.curse > 0 || undefined}
      onPress={onPress}
    >
      <span class="piece-niche">
        <PieceIcon piece={piece} size={132} />
      </span>
      <span class="offer-words">
        <span class="brush">{say(piece.name)}</span>{' '}
        <small class="piece-kind">
          {piece.cuts && `${kindOf(piece)} · `}
          {say(name)} · {say(wants)}
        </small>{' '}
        <span class="offer-line">{say(piece.line)}</span> <Curse piece={piece} />{' '}
        <span class="offer-verb">
          {say(piece.place === 'belt' && piece.replaces ? SWAP : GIVERS[piece.place].verb)}
        </span>
      </span>
    </Button>
  );
}

/** Three cards, of which one may be taken. The next step is always to leave them for later. */
export function OfferTable({ offer }: { offer: OfferView }): JSX.Element {
  const { number, waiting, place, pieces, pass, reputation, mends } = offer;
  const { giver, title, says } = GIVERS[place];
  const [inHand, setInHand] = useState<string | null>(null);
  const health = percent(Math.round(100 * (useView(descentView)?.health ?? 1)) / 100);
  const placing = pieces.find(({ id }) => id === inHand);
  useEffect(
    () => announce([title, ...pieces.map(({ name }) => name)].map((text) => say(text)).join('. ')),
    [number],
  );

  async function pick(piece: OfferedPiece): Promise<void> {
    if (place === 'road') {
      if (!(await carryToWorkbench(piece))) return;
      putOff();
      offerAtWorkbench.value = number;
    } else if (place === 'die' || piece.replaces || piece.curse > 0) setInHand(piece.id);
    else if (send(piece.take.command)) toast(say(TAKEN.belt, { name: piece.name }), { tone: 'good' });
  }

  return (
    <>
      <Dialog bare title={say(title)} class="offer" onClose={putOff}>
        <div class="offer-table" data-testid="offer" data-offer={number} data-place={place}>
          <header class="offer-head">
            <Portrait id={giver} size={64} />
            <div>
              <h2>{say(title)}</h2> {waiting > 1 && <small>{say(MORE, { count: waiting - 1 })}</small>}
              <p class="offer-patter">{say(mends > 0 ? SAYS_BELOW : says)}</p>
            </div>
          </header>
          <div key={number} class="offer-hand">
            <div class="offer-cards">
              {pieces.map((piece, seat) => (
                <OfferCard key={piece.id} piece={piece} seat={seat} onPress={() => void pick(piece)} />
              ))}
            </div>
            <Owned place={place} />
          </div>
          <footer class="offer-foot">
            <Button small choice={pass}>
              <Icon id={mends > 0 ? 'health' : 'reputation'} size={18} class="offer-pay" />{' '}
              {say(mends > 0 ? MEND : PASS, { reputation, share: percent(mends), health })}
            </Button>
            <Button small primary onPress={putOff}>
              {say(waiting > 1 ? ALL_LATER : LATER)}
            </Button>
          </footer>
        </div>
      </Dialog>
      {placing && <Placing piece={placing} onClose={() => setInHand(null)} />}
    </>
  );
}
