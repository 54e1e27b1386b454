import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { csvOf } from '../../lab/csv';
import { bottleneckOf, type Bottleneck, type Search } from '../../lab/limit';
import type { Gauges, LabHandle } from '../../lab/profiler';
import { Button, download, say, Segments } from '../kit';
import { millis } from '../profiler/words';
import { LimitPlot } from './LimitPlot';

const TARGETS = [30, 60, 120];

const WORDS = {
  fps: t('目标帧率', 'Frame rate'),
  start: t('测我的极限', 'Find my limit'),
  stop: t('停止测量', 'Stop searching'),
  trying: t('正在试 {trying}……', 'Trying {trying}…'),
  again: t('{trying} 没撑住，再试一次……', '{trying} fell short. Trying it again…'),
  blame: t(
    '瓶颈是{cause}：{transports} 个时，一帧 {frame} 毫秒里占 {ms}。',
    'The bottleneck is {cause}: {ms} ms of a {frame} ms frame, at a count of {transports}.',
  ),
  export: t('导出', 'Export'),
  found: t(
    '这台设备在 {fps} 帧下撑得住 {passed} 个。',
    'This device holds {fps} fps with {passed} transports.',
  ),
  all: t(
    '{passed} 个也撑得住 {fps} 帧：实验室到头了。',
    'It holds {fps} fps with all {passed}: the Lab goes no higher.',
  ),
  none: t('只有一个也到不了 {fps} 帧。', 'It does not reach {fps} fps even with one transport.'),
};

const CAUSES: Record<Bottleneck['cause'], Text> = {
  simulation: t('模拟', 'the simulation'),
  drawing: t('绘制的脚本', 'the script that draws'),
  interface: t('界面', 'the interface'),
  outside: t('外来脚本', 'script that is not the game’s'),
  browser: t('浏览器填像素', 'the browser, filling pixels'),
  screen: t(
    '屏幕刷新率、布景或别的程序，而不是鬼差',
    'not the couriers, but the screen’s rate, the scenery or another program',
  ),
};

function verdict({ fps, passed, failed, trying, samples }: Search): string {
  if (trying !== null)
    return say(samples.at(-1)?.transports === trying ? WORDS.again : WORDS.trying, { trying });
  return say(passed === 0 ? WORDS.none : failed === null ? WORDS.all : WORDS.found, { fps, passed });
}

function blame({ cause, ms, sample: { transports, frameMs } }: Bottleneck): string {
  return say(WORDS.blame, { cause: CAUSES[cause], transports, ms: millis(ms), frame: millis(frameMs) });
}

function exported(
  search: Search,
  { seed, preset, draw, from, renderer, version, machine, window }: Gauges,
): string {
  const { fps, passed, failed, samples } = search;
  const found = { fps, limit: passed, failed, bottleneck: bottleneckOf(search)?.cause ?? null };
  return `${JSON.stringify({ ...found, seed, preset, draw, from, renderer, version, machine, window, samples }, null, 2)}\n`;
}

function Findings({ search, lab }: { search: Search; lab: LabHandle }): JSX.Element {
  const bottleneck = bottleneckOf(search);
  const rows = search.samples.map(({ costs, held, ...sample }) => ({
    ...sample,
    held: Number(held),
    ...costs,
  }));
  return (
    <>
      {bottleneck && <p data-testid="lab-bottleneck">{blame(bottleneck)}</p>}
      <div class="lab-exports" role="group" aria-label={say(WORDS.export)}>
        {say(WORDS.export)}
        <Button small onPress={() => download('underworld-limit.json', exported(search, lab.report()))}>
          JSON
        </Button>
        <Button small onPress={() => download('underworld-limit.csv', csvOf(rows))}>
          CSV
        </Button>
      </div>
    </>
  );
}

interface LimitProps {
  search: Search | null;
  lab: LabHandle;
  onStart: (fps: number) => void;
  onStop: () => void;
}

export function Limit({ search, lab, onStart, onStop }: LimitProps): JSX.Element {
  const [fps, setFps] = useState(TARGETS[0]);
  const section = useRef<HTMLDivElement>(null);
  const stage = search && (search.trying === null ? 'over' : search.samples.length > 0);
  useLayoutEffect(() => void (stage && section.current!.scrollIntoView({ block: 'nearest' })), [stage]);
  return (
    <div ref={section} class="stack lab-section">
      <Segments
        label={say(WORDS.fps)}
        value={fps}
        options={TARGETS.map((value) => ({ value, name: String(value) }))}
        onChange={setFps}
      />
      <Button small onPress={search?.trying ? onStop : (): void => onStart(fps)}>
        {say(search?.trying ? WORDS.stop : WORDS.start)}
      </Button>
      <p
        role="status"
        data-testid="lab-limit"
        class={search?.trying ? 'muted' : search?.passed ? 'good' : 'bad'}
      >
        {search && verdict(search)}
      </p>
      {search && search.samples.length > 0 && <LimitPlot search={search} />}
      {search?.trying === null && <Findings search={search} lab={lab} />}
    </div>
  );
}
