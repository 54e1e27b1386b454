import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Source } from '../../data/ledger';
import { t } from '../../data/text';
import { TICKS_PER_HOUR } from '../../data/time';
import type { Account } from '../../game';
import { amount, locale, onResize, say } from '../kit';

/** Mineral pigments. */
export const INKS: Record<Source, string> = {
  fees: '#b92f26',
  loot: '#d9822b',
  events: '#7b4fa3',
  bribes: '#2a2018',
  fleet: '#1f7a68',
  production: '#c9a227',
  quests: '#2f5f9e',
  building: '#8a4b2a',
  skills: '#c2577f',
  crafting: '#6b7f2e',
  shop: '#4aa3b5',
  market: '#6f6a8f',
  auction: '#7d7468',
};

const PAGE = t('第{day}天 {hour}时', 'Day {day} {hour}h');
const HOURS_A_DAY = 24;
const HEIGHT = 150;
/** A young ledger is drawn this many pages wide, so that its first bar is no wall. */
const LEAST_PAGES = 12;

interface ChartProps {
  pages: number[];
  accounts: Account[];
  onPoint(page: number | null): void;
}

export function pageName(tick: number): string {
  const hours = Math.floor(tick / TICKS_PER_HOUR);
  return say(PAGE, { day: Math.floor(hours / HOURS_A_DAY) + 1, hour: hours % HOURS_A_DAY });
}

/** uPlot does not stack, so each series is a running total and the tallest is drawn first. */
function stacked({ pages, accounts }: ChartProps): uPlot.AlignedData {
  let below = pages.map(() => 0);
  const tops = accounts.map(({ amounts }) => (below = amounts.map((each, page) => each + below[page])));
  return [pages.map((_, page) => page), ...tops.reverse()];
}

function optionsFor(host: HTMLElement, latest: { current: ChartProps }): uPlot.Options {
  const style = getComputedStyle(host);
  const axis = { stroke: style.color, font: `13px ${style.fontFamily}`, ticks: { show: false } };
  const nameOf = (page: number): string =>
    page in latest.current.pages ? pageName(latest.current.pages[page]) : '';
  return {
    width: host.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: () => [-0.6, Math.max(LEAST_PAGES, latest.current.pages.length) - 0.4] },
      y: { range: (_plot, _least, most) => [0, Math.max(1, most) * 1.05] },
    },
    axes: [
      {
        ...axis,
        size: 24,
        space: 100,
        incrs: [1, 2, 4, 8, 16, 32, 64],
        grid: { show: false },
        values: (_plot, splits) => splits.map(nameOf),
      },
      {
        ...axis,
        size: 54,
        grid: { stroke: '#8a6a3c44', width: 1 },
        values: (_plot, splits) => splits.map(amount),
      },
    ],
    series: [
      {},
      ...latest.current.accounts.toReversed().map(({ source }) => ({
        fill: INKS[source],
        width: 0,
        points: { show: false },
        paths: uPlot.paths.bars!({ size: [0.8, 32] }),
      })),
    ],
    hooks: { setCursor: [({ cursor }): void => latest.current.onPoint(cursor.idx ?? null)] },
  };
}

/** Stacked bars, one for each page of the ledger. */
export function Chart(props: ChartProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const latest = useRef(props);
  latest.current = props;
  const sources = props.accounts.map(({ source }) => source).join();

  useLayoutEffect(() => {
    const element = host.current!;
    const chart = (plot.current = new uPlot(optionsFor(element, latest), stacked(latest.current), element));
    const stop = onResize([element], () => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    return (): void => {
      stop();
      chart.destroy();
    };
  }, [sources, locale.value]);
  useLayoutEffect(() => plot.current?.setData(stacked(props)), [props.accounts]);

  return <div ref={host} class="trade-chart" aria-hidden="true" />;
}
