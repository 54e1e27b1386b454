import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Cost } from '../../data/effects';
import type { SellerId } from '../../data/pieces/numbers';
import { t, type Text } from '../../data/text';
import {
  berthsView,
  dieView,
  type BerthView,
  type DieView,
  type OfferedPiece,
  type Rebuilding,
} from '../../game';
import { CarvedFace } from '../art';
import { Button, CostList, Dialog, say, toast, useView } from '../kit';
import { Cube } from './Cube';
import { Earnings } from './Earnings';
import { Faces } from './Faces';
import { PieceRow } from './PieceRow';
import { Curse } from './Curse';

export const TAKEN = {
  belt: t('{name}挂上了腰带。', 'On your belt: {name}.'),
  die: t('骰子刻好了：{name}。', 'The die is cut: {name}.'),
};
const TITLES = {
  face: t('刻在哪一面？', 'Which face?'),
  chisel: t('重凿骰子？', 'Recut the die?'),
  swap: t('换下哪一件？', 'Give up which?'),
  wear: t('挂上腰带？', 'Wear it?'),
};
const VERBS = {
  face: t('刻上', 'Carve it'),
  chisel: t('重凿', 'Recut it'),
  swap: t('换上', 'Swap it in'),
  wear: t('挂上', 'Wear it'),
};
const BEFORE = t('现在', 'Now');
const AFTER = t('凿后', 'After');
const PICK_ONE = t('先选一件换下。', 'Choose one to give up first.');
const FULL = t('腰带已经挂满了。', 'Your belt is full.');
const CARVED = t('六面都刻满了。', 'Every face is carved.');
const LOST = t('{name}就此丢掉，找不回来。', 'Gone for good: {name}.');
const GIVE_UP = t('换掉{name}', 'Replace {name}');
const CURSE_TOO = t('连咒一起收下', 'Take it, curse and all');
const PRICE = t('价钱：', 'Price:');
const BACK = t('再想想', 'Back');

interface PlacingProps {
  piece: OfferedPiece;
  sale?: { seller: SellerId; price: Cost };
  onClose: () => void;
}

interface Choosing {
  at: number | null;
  onPick: (at: number) => void;
}

function Strip({ label, die }: { label: Text; die: DieView }): JSX.Element {
  return (
    <p class="chisel-strip">
      <small>{say(label)}</small>
      <span class="sr-only">{die.faces.map(({ number }) => number).join(' ')}</span>
      {die.faces.map(({ face, number, carving }) => (
        <CarvedFace key={face} number={number} carving={carving} />
      ))}
    </p>
  );
}

function Recutting({ change }: { change: Rebuilding }): JSX.Element {
  return (
    <>
      <Strip label={BEFORE} die={useView(dieView)} />
      <Strip label={AFTER} die={useView(dieView, change)} />
    </>
  );
}

function Carving({ change, at, onPick }: Choosing & { change?: Rebuilding }): JSX.Element {
  const { faces } = useView(dieView, change);
  return (
    <div class="die-bench">
      <Cube faces={faces} facing={at} />
      <Faces faces={faces} chosen={at} onPress={onPick} />
    </div>
  );
}

function Swapping({ berths, at, onPick }: Choosing & { berths: BerthView[] }): JSX.Element {
  return (
    <div class="grid piece-swaps">
      {berths.map(
        (berth) =>
          berth.replaces && (
            <Button
              key={berth.at}
              look="bare"
              hotkey={String(berth.at)}
              aria-pressed={berth.at === at}
              onPress={() => onPick(berth.at!)}
            >
              <PieceRow piece={berth.replaces} />
            </Button>
          ),
      )}
    </div>
  );
}

function taskOf({ place, cuts, replaces }: OfferedPiece): keyof typeof TITLES {
  if (place === 'die') return cuts ? 'chisel' : 'face';
  return replaces ? 'swap' : 'wear';
}

/** Asks where a carving, a chisel or a relic goes, and says all that taking it costs. Only a free gift is the next step. */
export function Placing({ piece, sale, onClose }: PlacingProps): JSX.Element {
  const task = taskOf(piece);
  const berths = useView(berthsView, piece.id, sale?.seller);
  const [at, setAt] = useState(berths.find(({ replaces }) => !replaces)?.at ?? null);
  const berth = task === 'chisel' ? berths[0] : berths.find((each) => each.at === at);
  const change = berth?.take.command.type === 'takePiece' ? berth.take.command : undefined;
  const lost = berth?.replaces;
  const isFree = berth !== undefined && !berth.take.refusal && !lost && piece.curse === 0 && !sale;

  function taken(): void {
    toast(say(piece.place === 'die' ? TAKEN.die : TAKEN.belt, { name: piece.name }), { tone: 'good' });
    onClose();
  }

  const actions = (
    <>
      <Button primary={!isFree} onPress={onClose}>
        {say(BACK)}
      </Button>
      <Button
        primary={isFree}
        choice={berth?.take}
        disabled={!berth && say(PICK_ONE)}
        hideReason
        onPress={taken}
        data-testid="take-piece"
      >
        {lost ? say(GIVE_UP, { name: lost.name }) : say(piece.curse > 0 ? CURSE_TOO : VERBS[task])}
      </Button>
    </>
  );
  return (
    <Dialog
      wide={task !== 'wear' && task !== 'chisel'}
      class="placing"
      title={say(TITLES[task])}
      onClose={onClose}
      actions={actions}
    >
      <PieceRow piece={piece}>
        <Curse piece={piece} />
        {sale && (
          <small>
            {say(PRICE)} <CostList cost={sale.price} />
          </small>
        )}
      </PieceRow>
      {task === 'face' && <Carving change={change} at={at} onPick={setAt} />}
      {task === 'chisel' && change && <Recutting change={change} />}
      {piece.place === 'die' && <Earnings change={change} />}
      <div class="placing-loss" aria-live="polite">
        {!berth && (
          <small class="muted">
            {say(task === 'swap' ? FULL : CARVED)} {say(PICK_ONE)}
          </small>
        )}
        {lost && (
          <small class="bad">
            {say(LOST, { name: lost.name })} {task !== 'swap' && <span class="muted">{say(lost.line)}</span>}
          </small>
        )}
      </div>
      {task === 'swap' && <Swapping berths={berths} at={at} onPick={setAt} />}
    </Dialog>
  );
}
