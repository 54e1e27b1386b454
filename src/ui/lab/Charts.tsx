import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { STATIONS } from '../../data/fleet/stations';
import { t, type Text } from '../../data/text';
import { tripPercentile, type Sample } from '../../lab/history';
import { amount, say } from '../kit';
import { Plot } from './Plot';
import type { Readings } from './useReadings';

const [GOLD, JADE, RED, BLUE] = ['#e0b04a', '#5fd6bd', '#ff937a', '#6fb2ff'];

interface Line {
  of: keyof Sample;
  name: Text;
  colour: string;
}

const CHARTS: { title: Text; lines: Line[] }[] = [
  {
    title: t('每秒回合', 'Turns a second'),
    lines: [{ of: 'turns', name: t('回合', 'Turns'), colour: GOLD }],
  },
  {
    title: t('每秒魂魄', 'Souls a second'),
    lines: [
      { of: 'deliveries', name: t('送达', 'Delivered'), colour: JADE },
      { of: 'losses', name: t('失散', 'Lost'), colour: RED },
    ],
  },
  {
    title: t('每秒战斗', 'Fights a second'),
    lines: [{ of: 'fights', name: t('战斗', 'Fights'), colour: RED }],
  },
  {
    title: t('排队', 'Queues'),
    lines: [
      { of: 'gate', name: STATIONS.gate.name, colour: JADE },
      { of: 'bridge', name: STATIONS.bridge.name, colour: RED },
      { of: 'ferry', name: STATIONS.ferry.name, colour: BLUE },
    ],
  },
  { title: t('内存', 'Memory'), lines: [{ of: 'memoryMB', name: t('堆，MB', 'Heap, MB'), colour: BLUE }] },
];

const TRIPS = {
  title: t('一趟的回合数', 'Turns a trip'),
  median: t('中位', 'Median'),
  slow: t('九成五', 'p95'),
};

function Key({ name, colour, value }: { name: Text; colour: string; value?: number | null }): JSX.Element {
  return (
    <span style={{ color: colour }}>
      {say(name)} <b>{value == null ? '—' : amount(Math.round(value))}</b>
    </span>
  );
}

export function Charts({ readings }: { readings: ReadonlySignal<Readings> }): JSX.Element {
  const { samples, trips } = readings.value;
  const seconds = samples.map((sample) => sample.at);
  return (
    <div class="lab-charts" data-covers>
      {CHARTS.map(({ title, lines }, index) => (
        <figure key={index} class="inked">
          <figcaption>
            <span class="brush">{say(title)}</span>
            {lines.map((line) => (
              <Key key={line.of} {...line} value={samples.at(-1)?.[line.of]} />
            ))}
          </figcaption>
          <Plot
            data={[seconds, ...lines.map(({ of }) => samples.map((sample) => sample[of]))]}
            colours={lines.map((line) => line.colour)}
            stagger={index + 1}
          />
        </figure>
      ))}
      <figure class="inked">
        <figcaption>
          <span class="brush">{say(TRIPS.title)}</span>
          <Key name={TRIPS.median} colour={GOLD} value={tripPercentile(trips, 0.5)} />
          <Key name={TRIPS.slow} colour={GOLD} value={tripPercentile(trips, 0.95)} />
        </figcaption>
        <Plot data={[[...trips.keys()], [...trips]]} colours={[GOLD]} bars stagger={CHARTS.length + 1} />
      </figure>
    </div>
  );
}
