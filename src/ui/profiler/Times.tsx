import type { ComponentChildren, JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { PERCENTILES, type Summary, type Times as RowTimes } from '../../lab/profiler';
import { say } from '../kit';
import { millis, sectionName } from './words';

const MILLISECONDS = t('毫秒', 'ms');
const NOT_GIVEN = t('浏览器未提供', 'not given');

function Row({ name, within, times }: { name: string; within?: string; times: RowTimes }): JSX.Element {
  return (
    <tr>
      <th scope="row" class={within && 'within'}>
        {say(sectionName(name))}
      </th>
      {PERCENTILES.map((percentile) => (
        <td key={percentile}>{millis(times[percentile])}</td>
      ))}
    </tr>
  );
}

/** The percentiles of the frame and of everything in it. A command's systems are left to the exports. */
export function Times({ report }: { report: Summary }): JSX.Element {
  const rows = Object.entries(report.systems).filter(([, { within }]) => within !== 'command');
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{say(MILLISECONDS)}</th>
          {PERCENTILES.map((percentile) => (
            <th key={percentile} scope="col">
              {percentile === 'max' ? say(t('最大', 'max')) : percentile}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Row name="frame" times={report.frameMs} />
        <Row name="script" times={report.scriptMs} />
        {rows.map(([name, times]) => (
          <Row key={name} name={name} within={times.within} times={times} />
        ))}
      </tbody>
    </table>
  );
}

export function Gauges({ report }: { report: Summary }): JSX.Element {
  const count = (value?: number): string | undefined => value?.toLocaleString('en');
  const lines: [Text, ComponentChildren][] = [
    [t('模拟数', 'Simulated'), count(report.simulated)],
    [t('绘制数', 'Drawn'), count(report.drawn)],
    [t('实体', 'Entities'), count(report.entities)],
    [t('绘制调用', 'Draw calls'), count(report.drawCalls)],
    [t('堆内存', 'Heap'), report.heapMB?.toFixed(0).concat(' MB')],
    [t('GPU 耗时', 'GPU time'), report.gpuMs?.toFixed(2).concat(' ms')],
    [
      t('渲染器', 'Renderer'),
      <span data-verbatim>{[report.renderer, report.detail].filter(Boolean).join(' · ')}</span>,
    ],
    [t('垃圾回收', 'Collections'), report.heapMB === undefined ? undefined : count(report.collections)],
    [t('脚本均值', 'Script, mean'), `${millis(report.scriptMs.mean)} ms`],
    [t('其中自身开销', 'Overhead'), `${millis(report.overheadMs)} ms`],
  ];
  return (
    <dl class="profiler-gauges">
      {lines.map(([label, value]) => (
        <div key={label.en}>
          <dt>{say(label)}</dt>
          <dd>{value ?? say(NOT_GIVEN)}</dd>
        </div>
      ))}
    </dl>
  );
}
