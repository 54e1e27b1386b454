import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import {
  summarize,
  toCsv,
  toJson,
  toTrace,
  worstFrame,
  type Frame,
  type Recording,
} from '../../lab/profiler';
import { Button, CloseButton, download, say } from '../kit';
import { Comparison } from './Comparison';
import { FrameDetail } from './FrameDetail';
import { Graph } from './Graph';
import { Gauges, Times } from './Times';

const WORDS = {
  title: t('性能分析', 'Profiler'),
  worst: t('最慢一帧', 'Worst frame'),
  resume: t('继续', 'Go on'),
  clear: t('清空', 'Clear'),
  compare: t('对比', 'Compare'),
  export: t('导出', 'Export'),
};

const EXPORTS = [
  { label: t('JSON', 'JSON'), file: 'underworld-profile.json', write: toJson },
  { label: t('CSV', 'CSV'), file: 'underworld-frames.csv', write: toCsv },
  { label: t('时间线', 'Trace'), file: 'underworld-trace.json', write: toTrace },
];

interface SheetProps {
  live: Recording;
  onClear: () => void;
  onClose: () => void;
}

/** All that the overlay shows, for one recording. Picking a frame freezes it. */
export function Sheet({ live, onClear, onClose }: SheetProps): JSX.Element {
  const [frozen, setFrozen] = useState<{ recording: Recording; frame?: Frame }>();
  const [isComparing, setComparing] = useState(false);
  const recording = frozen?.recording ?? live;
  const report = summarize(recording);
  // The two are cloned together, so that the frame stays one of the recording's own.
  const freeze = (frame?: Frame): void => {
    setFrozen(structuredClone({ recording, frame }));
    setComparing(false);
  };
  return (
    <section class="profiler docked paper" aria-label={say(WORDS.title)}>
      <header>
        <h2>{say(WORDS.title)}</h2>
        <p class={report.fps < 29.5 ? 'worse' : undefined}>
          <b>{report.fps.toFixed(0)}</b> fps
        </p>
        <CloseButton onPress={onClose} />
      </header>
      <Graph recording={recording} picked={frozen?.frame} onPick={freeze} />
      <div class="profiler-buttons">
        <Button small onPress={() => (frozen ? setFrozen(undefined) : freeze(worstFrame(recording)))}>
          {say(frozen ? WORDS.resume : WORDS.worst)}
        </Button>
        <Button small disabled={frozen !== undefined} onPress={onClear}>
          {say(WORDS.clear)}
        </Button>
        <Button small aria-pressed={isComparing} onPress={() => setComparing(!isComparing)}>
          {say(WORDS.compare)}
        </Button>
      </div>
      <div class="profiler-tables" tabIndex={0}>
        <div hidden={!isComparing}>
          <Comparison live={recording} />
        </div>
        {!isComparing &&
          (frozen?.frame ? (
            <FrameDetail frame={frozen.frame} recording={recording} />
          ) : (
            <Times report={report} />
          ))}
      </div>
      {!isComparing && <Gauges report={report} />}
      <div class="profiler-buttons" role="group" aria-label={say(WORDS.export)}>
        <span>{say(WORDS.export)}</span>
        {EXPORTS.map(({ label, file, write }) => (
          <Button key={file} small onPress={() => download(file, write(recording))}>
            {say(label)}
          </Button>
        ))}
      </div>
    </section>
  );
}
