import type { ComponentChildren, JSX } from 'preact';
import { PURSES, type Cost } from '../../data/effects';
import type { SpeakerId } from '../../data/ids';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import type { Progress } from '../../game';
import { Icon, Portrait } from '../art';
import { Card, Checklist, exact, say, Segments } from '../kit';

const SHUT = t('还没开张', 'Not open yet');
const AT_ONCE = t('每次', 'At a time');
const LOTS = [1, 5, 20];

/** Whoever stands behind the counter, and what they have to say. */
export function Counter({
  keeper,
  says,
  children,
}: {
  keeper: SpeakerId;
  says: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <header class="trade-counter inked">
      <Portrait key={keeper} id={keeper} size={72} class="trade-keeper" />
      <div class="trade-patter">
        <h3>{say(CAST[keeper])}</h3>
        <small>{says}</small>
      </div>
      {children}
    </header>
  );
}

export function Shut({ missing }: { missing: Progress[] }): JSX.Element {
  return (
    <Card title={say(SHUT)}>
      <Checklist items={missing} />
    </Card>
  );
}

export function LotSize({ lot, onChange }: { lot: number; onChange: (lot: number) => void }): JSX.Element {
  return (
    <Segments
      label={say(AT_ONCE)}
      value={lot}
      onChange={onChange}
      options={LOTS.map((value) => ({ value, name: `×${value}` }))}
    />
  );
}

/** A cost in one currency. */
export function Price({ cost }: { cost: Cost }): JSX.Element {
  const purse = cost.crystals ? 'crystals' : cost.reputation ? 'reputation' : 'coins';
  return (
    <span class="chip">
      <Icon id={purse} size={16} />
      <span class="sr-only">{say(PURSES[purse])}</span>
      {exact(cost[purse] ?? 0)}
    </span>
  );
}
