import type { Sample, Totals } from '../../src/bots/study/career';
import { SOURCES, type Source } from '../../src/data/ledger';
import type { Played } from './jobs';
import { median, percentile, sum } from './statistics';

const [INK, PAPER, RED, JADE] = ['#14121c', '#e9dcc0', '#c8372d', '#1f7f6e'];
const PLOT = { width: 380, height: 150, left: 56, top: 36, gapX: 70, gapY: 70 };

const text = (x: number, y: number, words: string, anchor = 'start', size = 13): string =>
  `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" text-anchor="${anchor}" font-size="${size}">${words}</text>`;

function sheet(height: number, parts: readonly string[]): string {
  const size = `viewBox="0 0 920 ${height}" font-family="Georgia, serif" fill="${INK}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n<rect width="920" height="${height}" fill="${PAPER}"/>\n${parts.join('\n')}\n</svg>\n`;
}

interface Curve {
  key: keyof Sample;
  title: string;
  marks: number[];
  scale?: (value: number) => number;
}

const CURVES: readonly Curve[] = [
  { key: 'chapter', title: 'Chapter', marks: [0, 5, 10, 15, 20] },
  { key: 'level', title: 'Level', marks: [0, 10, 20, 30, 40, 50] },
  { key: 'hall', title: 'Hall of Yama', marks: [0, 5, 10] },
  {
    key: 'couriers',
    title: 'Couriers',
    marks: [1, 10, 100, 1000, 10_000],
    scale: (value) => Math.log10(Math.max(1, value)),
  },
];

function plot(
  careers: readonly Played[],
  { key, title, marks, scale = (value) => value }: Curve,
  index: number,
): string {
  const [left, top] = [
    PLOT.left + (index % 2) * (PLOT.width + PLOT.gapX),
    PLOT.top + (index >> 1) * (PLOT.height + PLOT.gapY),
  ];
  const hours = Math.ceil(Math.max(...careers.map(({ minute }) => minute)) / 60);
  const x = (minute: number): number => left + (PLOT.width * minute) / 60 / hours;
  const y = (value: number): number => top + PLOT.height * (1 - scale(value) / scale(marks.at(-1)!));
  const minutes = Array.from({ length: hours * 12 + 1 }, (_, step) => step * 5);
  const line = (pick: (values: number[]) => number): string[] =>
    minutes.map((minute) => {
      const values = careers.map(
        ({ samples }) => (samples.find((sample) => sample.minute >= minute) ?? samples.at(-1)!)[key],
      );
      return `${x(minute).toFixed(0)},${y(pick(values)).toFixed(0)}`;
    });
  const band = [
    ...line((values) => percentile(values, 0)),
    ...line((values) => percentile(values, 1)).reverse(),
  ];
  return [
    text(left, top - 12, title, 'start', 16),
    ...marks.map(
      (mark) =>
        `<path d="M${left} ${y(mark).toFixed(0)}h${PLOT.width}" stroke="${INK}" opacity=".15"/>${text(left - 8, y(mark) + 4, mark.toLocaleString('en'), 'end')}`,
    ),
    ...Array.from({ length: hours + 1 }, (_, hour) =>
      text(x(hour * 60), top + PLOT.height + 20, `${hour} h`, 'middle'),
    ),
    `<polygon points="${band.join(' ')}" fill="${RED}" opacity=".2"/>`,
    `<polyline points="${line(median).join(' ')}" fill="none" stroke="${RED}" stroke-width="2"/>`,
  ].join('\n');
}

/** The median of the games as a line, and all of them as a band. */
export function pacingChart(careers: readonly Played[]): string {
  return sheet(
    450,
    CURVES.map((curve, index) => plot(careers, curve, index)),
  );
}

function bars(title: string, totals: readonly Totals[], left: number, colour: string): string[] {
  const rows = (Object.keys(SOURCES) as Source[]).map((source) => ({
    source,
    coins: sum(totals.map((each) => each[source] ?? 0)),
  }));
  const all = sum(rows.map(({ coins }) => coins));
  const shown = rows.filter(({ coins }) => coins > 0).sort((a, b) => b.coins - a.coins);
  return [
    text(left - 160, 26, title, 'start', 16),
    ...shown.flatMap(({ source, coins }, row) => {
      const [y, width] = [56 + 26 * row, (240 * coins) / all];
      return [
        text(left - 8, y, SOURCES[source].en, 'end'),
        `<rect x="${left}" y="${y - 13}" width="${Math.max(1, width).toFixed(0)}" height="17" fill="${colour}"/>`,
        text(left + width + 6, y, `${((100 * coins) / all).toFixed(1)}%`),
      ];
    }),
  ];
}

export function coinsChart(careers: readonly Played[]): string {
  return sheet(240, [
    ...bars(
      'Where coins come from',
      careers.map(({ income }) => income),
      180,
      JADE,
    ),
    ...bars(
      'Where they go',
      careers.map(({ spending }) => spending),
      620,
      RED,
    ),
  ]);
}
