import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PURSES } from '../../data/effects';
import { t, type Text } from '../../data/text';
import { bowlView, haulView, receiptView, rulerView, type ReceiptView } from '../../game';
import { Icon } from '../art';
import { amount, Button, exact, onFrame, say, send, signed, Stamp, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { motionSeconds } from '../kit/motion';
import { stampOf, Truth } from '../trial/Truth';
import { BowlPoured } from './Bowl';
import { countLines } from './CountLines';
import { Haul } from './Haul';
import { SoulName, type PhaseProps } from './parts';
import { distinct } from './words';
import './receipt.css';

const COUNTING_MS = { line: 330, most: 2200 };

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

function accountLines(receipt: ReceiptView): JSX.Element[] {
  const { outcome, souls, count, loot, forfeit, judged, incense } = receipt;
  const extras: [Text, number][] = [
    [t('战利品', 'Loot'), loot + forfeit],
    [outcome === 'defeated' ? t('折损', 'Forfeit') : t('贪魂抽成', 'Greedy soul’s cut'), -forfeit],
    [t('贿金', 'Bribe'), judged?.bribe ?? 0],
  ];
  return [
    ...souls.map((soul) => (
      <>
        <SoulName soul={soul} />
        <span>
          {soul.incense !== incense && <small class="muted">(×{exact(soul.incense)}) </small>}
          {exact(soul.fee)}
        </span>
      </>
    )),
    ...(souls.length > 0 ? countLines(count) : []),
    ...extras
      .filter(([, value]) => value !== 0)
      .map(([name, value]) => (
        <>
          <span>{say(name)}</span>
          <span>{exact(value)}</span>
        </>
      )),
  ];
}

function Timing({ receipt: { souls, spare } }: { receipt: ReceiptView }): JSX.Element {
  const timing =
    spare < 0
      ? t('迟到 {n} 回合，酬金 ×{factor}', '{n} late: fees ×{factor}')
      : t('香余 {n}，酬金 ×{factor}', '{n} incense left: fees ×{factor}');
  const factors = souls.map(({ incense }) => incense);
  return (
    <small class={spare < 0 ? 'bad' : 'good'}>
      {say(timing, { n: Math.abs(spare), factor: distinct(factors, exact) })}
    </small>
  );
}

/** How many of some lines have been counted, from `first`, and the way to finish. */
function useCounting(first: number, lines: number): [counted: number, finish: () => void] {
  const lineMs = 1000 * motionSeconds(Math.min(COUNTING_MS.line, COUNTING_MS.most / (lines - first)));
  const [counted, setCounted] = useState(lineMs > 0 ? first : Infinity);
  useLayoutEffect(() => {
    if (counted >= lines) return undefined;
    let waitedMs = 0;
    return onFrame((dtMs) => (waitedMs += dtMs) >= lineMs && setCounted((now) => Math.max(now, counted + 1)));
  }, [counted]);
  return [counted, (): void => setCounted(Infinity)];
}

function Sheet({ receipt, usual }: PhaseProps & { receipt: ReceiptView }): JSX.Element {
  const isGrowing = useView(rulerView).expToNext !== null;
  const { outcome, judged, exp, coins, souls, count, stories } = receipt;
  const [haul, bowl, isWon] = [useView(haulView), useView(bowlView), outcome === 'delivered'];
  const next =
    haul && isWon ? say(t('入账 {n}', 'Bank {n}'), { n: amount(haul.haul) }) : say(t('继续', 'Go on'));
  const lines = accountLines(receipt);
  const hasCount = souls.length > 0 && countLines(count).length > 0;
  const [counted, finish] = useCounting(hasCount ? souls.length : lines.length, lines.length);
  const isCounted = counted >= lines.length;
  const accounts = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isCounted) accounts.current?.querySelector('.uncounted')?.scrollIntoView({ block: 'nearest' });
  }, [counted]);
  return (
    <div class="dock-sheet receipt paper ornate" onClick={finish}>
      <div class="receipt-body" tabIndex={0}>
        <div class="stack receipt-story">
          <h2>{say(OUTCOMES[outcome].title)}</h2>
          <Stamp class="receipt-stamp">
            {say(judged ? stampOf(judged) : isWon ? t('收讫', 'Received') : t('未竟', 'Void'))}
          </Stamp>
          {judged ? <Truth judged={judged} /> : <p>{say(OUTCOMES[outcome].about)}</p>}
          {haul && <Haul view={haul} isWon={isWon} />}
          {bowl && <BowlPoured venture={bowl} />}
          {stories.map(({ tie, story }) => (
            <p key={tie.en} class="receipt-tie">
              <b class="good">{say(tie)}</b> · {say(story)}
            </p>
          ))}
        </div>
        <div ref={accounts} class="accounts">
          {souls.length > 0 && <Timing receipt={receipt} />}
          {lines.map((line, index) => (
            <p key={index} class={index < counted ? 'counted' : 'uncounted'}>
              {line}
            </p>
          ))}
        </div>
      </div>
      <div class="receipt-foot">
        <div class="accounts-total">
          {exp > 0 && isGrowing && (
            <small class="chip">
              <Icon id="exp" size={20} /> {say(PURSES.exp)} {signed(exp)}
            </small>
          )}
          <span class={`chip ${isCounted ? 'counted' : 'uncounted'}`}>
            <Icon id="coins" size={28} />
            <span class="sr-only">{say(PURSES.coins)}</span>+
            <Counter value={isCounted ? coins : 0} from={0} format={exact} />
          </span>
        </div>
        <Button primary class="receipt-next" onPress={() => isCounted && send(usual)}>
          {isCounted ? next : say(t('算总账', 'Add it up'))}
        </Button>
      </div>
    </div>
  );
}

/** How the run ended. Everything on it but a haul has been paid already. */
export function Receipt({ usual }: PhaseProps): JSX.Element | null {
  const receipt = useView(receiptView);
  return receipt && <Sheet receipt={receipt} usual={usual} />;
}
