import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { t, type Text } from '../../data/text';
import { receiptView, rulerView, type ReceiptView } from '../../game';
import { Icon, Portrait } from '../art';
import { Button, exact, say, send, signed, Stamp, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { NATURES } from './Judgement';
import { SoulName, type PhaseProps } from './parts';
import { distinct } from './words';
import './receipt.css';

type Judged = NonNullable<ReceiptView['judged']>;

export const OUTCOMES: Record<ReceiptView['outcome'], { title: Text; about: Text }> = {
  delivered: {
    title: t('魂已送达', 'Delivered'),
    about: t('一路的魂魄都已交割清楚。', 'Every soul in your care is signed for.'),
  },
  emptied: {
    title: t('空手而归', 'Empty-handed'),
    about: t(
      '魂魄都丢了。战利品与经验还在。',
      'Every soul was lost. The loot and the experience are still yours.',
    ),
  },
  defeated: {
    title: t('败退', 'Defeated'),
    about: t(
      '魂魄散了，战利品丢了一半，经验还在。',
      'The souls scatter, and half the loot with them. The experience stays.',
    ),
  },
};

function stampOf({ verdict, truth }: Judged): Text {
  if (verdict === 'bribe') return t('受贿', 'Bribed');
  if (verdict === 'withhold') return t('扣下', 'Withheld');
  return verdict === truth ? t('明断', 'Just') : t('错判', 'Misjudged');
}

function Truth({ judged }: { judged: Judged }): JSX.Element {
  const { soul, truth, reveal } = judged;
  return (
    <>
      <div class="card-head">
        <Portrait id={soul.trait} grade={soul.grade} size={40} />
        <b>
          {say(t('{name}，实为{nature}', '{name} was {nature}'), { name: soul.name, nature: NATURES[truth] })}
        </b>
      </div>
      <p>{say(reveal)}</p>
    </>
  );
}

function Accounts({
  receipt: { souls, loot, forfeit, judged, spare, incense },
}: {
  receipt: ReceiptView;
}): JSX.Element {
  const extras: [Text, number][] = [
    [t('战利品', 'Loot'), loot + forfeit],
    [t('折损', 'Forfeit'), -forfeit],
    [t('贿金', 'Bribe'), judged?.bribe ?? 0],
  ];
  const timing =
    spare < 0
      ? t('迟到 {n} 回合，酬金 ×{factor}', '{n} late: fees ×{factor}')
      : t('香余 {n}，酬金 ×{factor}', '{n} incense left: fees ×{factor}');
  return (
    <div class="accounts">
      {souls.map((soul, seat) => (
        <p key={seat}>
          <SoulName soul={soul} />
          <span>
            {soul.incense !== incense && <small class="muted">(×{exact(soul.incense)}) </small>}
            {exact(soul.fee)}
          </span>
        </p>
      ))}
      {extras.map(
        ([name, value]) =>
          value !== 0 && (
            <p key={name.en}>
              <span>{say(name)}</span>
              <span>{exact(value)}</span>
            </p>
          ),
      )}
      {souls.length > 0 && (
        <small class={spare < 0 ? 'bad' : 'good'}>
          {say(timing, {
            n: Math.abs(spare),
            factor: distinct(
              souls.map(({ incense }) => incense),
              exact,
            ),
          })}
        </small>
      )}
    </div>
  );
}

/** How the run ended. Everything on it has been paid already. */
export function Receipt({ usual }: PhaseProps): JSX.Element | null {
  const receipt = useView(receiptView);
  const isGrowing = useView(rulerView).expToNext !== null;
  if (!receipt) return null;
  const { outcome, judged, exp, coins } = receipt;
  return (
    <div class="dock-sheet receipt paper ornate">
      <div class="receipt-body" tabIndex={0}>
        <div class="stack receipt-story">
          <h2>{say(OUTCOMES[outcome].title)}</h2>
          <Stamp class="receipt-stamp">
            {say(
              judged ? stampOf(judged) : outcome === 'delivered' ? t('收讫', 'Received') : t('未竟', 'Void'),
            )}
          </Stamp>
          {judged ? <Truth judged={judged} /> : <p>{say(OUTCOMES[outcome].about)}</p>}
        </div>
        <Accounts receipt={receipt} />
      </div>
      <div class="receipt-foot">
        <div class="accounts-total">
          {exp > 0 && isGrowing && (
            <small class="chip">
              <Icon id="exp" size={20} /> {say(PURSES.exp)} {signed(exp)}
            </small>
          )}
          <span class="chip">
            <Icon id="coins" size={28} />
            <span class="sr-only">{say(PURSES.coins)}</span>+<Counter value={coins} from={0} />
          </span>
        </div>
        <Button primary class="receipt-next" onPress={() => send(usual)}>
          {say(t('继续', 'Go on'))}
        </Button>
      </div>
    </div>
  );
}
