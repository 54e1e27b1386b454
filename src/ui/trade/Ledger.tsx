import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEDGER, SOURCES } from '../../data/ledger';
import { t } from '../../data/text';
import { ledgerView, rulerView, type Account } from '../../game';
import { Card, exact, percent, say, Segments, signed, useView, wait } from '../kit';
import { Chart, INKS, pageName } from './Chart';
import { Counter } from './Counter';

const PATTER = t(
  '每过 {time}翻一页，没有进出的不记。上页结余 {opening}，这几页 {net}，现存 {closing}。',
  'The page turns every {time}, if coins have moved. Brought forward {opening}; these pages {net}; in hand {closing}.',
);
const RANGE = t('翻看', 'Look back');
const PAGES = t('{n} 页', '{n} pages');
const INCOME = t('进项', 'Income');
const SPENDING = t('开销', 'Spending');
const BLANK = t('还没有账。', 'Nothing yet.');
const RANGES = [16, 48, LEDGER.pages];

const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, each) => sum + each, 0);

/** The list under a chart is its legend and its text equivalent. It follows the page pointed at. */
function Side({
  title,
  pages,
  accounts,
}: {
  title: string;
  pages: number[];
  accounts: Account[];
}): JSX.Element {
  const [page, point] = useState<number | null>(null);
  const pointed = page !== null && page < pages.length ? page : null;
  const figures = accounts.map(({ amounts, total }) => (pointed === null ? total : amounts[pointed]));
  const total = sumOf(figures);
  return (
    <Card
      title={title}
      aside={
        <span>
          {pointed !== null && <small class="muted">{pageName(pages[pointed])} · </small>}
          <b>{exact(total)}</b>
        </span>
      }
    >
      {accounts.length === 0 ? (
        <small class="muted">{say(BLANK)}</small>
      ) : (
        <Chart pages={pages} accounts={accounts} onPoint={point} />
      )}
      <ul class="trade-accounts">
        {accounts.map(({ source }, index) => (
          <li key={source} data-source={source}>
            <i style={{ background: INKS[source] }} />
            <span>{say(SOURCES[source])}</span>
            <b>{exact(figures[index])}</b>
            <span class="muted">
              {percent(Math.round((100 * figures[index]) / Math.max(1, total)) / 100)}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Ledger(): JSX.Element {
  const [range, setRange] = useState(RANGES[1]);
  const { pages, opening, closing, income, spending } = useView(ledgerView, range);
  const time = wait(LEDGER.pageTicks, useView(rulerView).pace);
  return (
    <>
      <Counter
        keeper="judge"
        says={say(PATTER, { time, opening, net: signed(closing - opening), closing })}
      />
      <Segments
        label={say(RANGE)}
        value={range}
        onChange={setRange}
        options={RANGES.map((n) => ({ value: n, name: say(PAGES, { n }) }))}
      />
      <Side title={say(INCOME)} pages={pages} accounts={income} />
      <Side title={say(SPENDING)} pages={pages} accounts={spending} />
    </>
  );
}
