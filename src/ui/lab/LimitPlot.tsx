import type { JSX } from 'preact';
import { t } from '../../data/text';
import type { Sample, Search } from '../../lab/limit';
import { amount, say } from '../kit';

const WORDS = {
  about: t(
    '每帧毫秒数随数量的变化。圆点撑住了，叉没撑住；金线是其中的脚本。',
    'Milliseconds a frame against the count. Dots held and crosses did not; the gold line is the script’s part.',
  ),
  budget: t('{ms} 毫秒', '{ms} ms'),
};

const BOX = { width: 248, height: 140, left: 24, right: 224, top: 10, bottom: 118 };
/** A frame longer than this many budgets is drawn at the top. */
const MOST_BUDGETS = 3;

/** Every sample of a search, on a scale of powers of ten, against the frame's budget. */
export function LimitPlot({ search: { samples, fps } }: { search: Search }): JSX.Element {
  const budget = 1000 / fps;
  const powers = samples.map(({ transports }) => Math.log10(transports));
  const least = Math.min(5, Math.floor(Math.min(...powers)));
  const most = Math.max(least + 1, Math.ceil(Math.max(...powers)));
  const tallest = Math.min(
    MOST_BUDGETS * budget,
    Math.max(1.4 * budget, ...samples.map(({ frameMs }) => frameMs)),
  );
  const x = (count: number): number =>
    BOX.left + ((BOX.right - BOX.left) * (Math.log10(count) - least)) / (most - least);
  const y = (ms: number): number => BOX.bottom - (BOX.bottom - BOX.top) * Math.min(1, ms / tallest);
  const counts = Array.from({ length: most - least + 1 }, (_, nth) => 10 ** (least + nth));
  // The line goes through each count's best sample, which is the one that it is judged by.
  const best = samples
    .toSorted((a, b) => a.transports - b.transports || a.frameMs - b.frameMs)
    .filter((sample, at, all) => sample.transports !== all[at - 1]?.transports);
  const line = (ms: (sample: Sample) => number): string =>
    best.map((sample) => `${x(sample.transports)},${y(ms(sample))}`).join(' ');
  return (
    <>
      <svg class="lab-limit-plot" viewBox={`0 0 ${BOX.width} ${BOX.height}`} aria-hidden="true">
        {counts.map((count) => (
          <g key={count}>
            <path class="grid" d={`M${x(count)} 0V${BOX.bottom}`} />
            <text x={x(count)} y={BOX.height - 5} text-anchor="middle">
              {amount(count)}
            </text>
          </g>
        ))}
        <path class="grid" d={`M0 ${BOX.bottom}H${BOX.width}`} />
        <path class="budget" d={`M0 ${y(budget)}H${BOX.width}`} />
        <text x={3} y={y(budget) - 4}>
          {say(WORDS.budget, { ms: budget.toFixed(1) })}
        </text>
        <polyline class="script" points={line(({ frameMs, costs }) => frameMs - costs.browser)} />
        <polyline class="frame" points={line(({ frameMs }) => frameMs)} />
        {samples.map(({ transports, frameMs, held }, index) =>
          held ? (
            <circle key={index} class="held" cx={x(transports)} cy={y(frameMs)} r={3.5} />
          ) : (
            <path key={index} class="missed" d={`M${x(transports) - 3} ${y(frameMs) - 3}l6 6m0 -6l-6 6`} />
          ),
        )}
      </svg>
      <small class="muted">{say(WORDS.about)}</small>
    </>
  );
}
