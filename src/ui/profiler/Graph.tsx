import type { JSX } from 'preact';
import { fill, t } from '../../data/text';
import type { Frame } from '../../lab/profiler';
import { say } from '../kit';
import { millis } from './words';

const BARS = 180;
const HEIGHT = 100;
/** Frames a second. */
const BUDGETS = [60, 30];
const LEAST_SCALE_MS = 50;

const DESCRIPTION = t(
  '最近 {count} 帧的耗时，最长 {ms} 毫秒',
  'The times of the latest {count} frames; the longest took {ms} ms',
);

interface GraphProps {
  frames: readonly Frame[];
  picked?: Frame;
  onPick: (frame: Frame) => void;
}

/** The newest frames, or those around the one picked. */
function framesInView(frames: readonly Frame[], picked?: Frame): readonly Frame[] {
  const end = picked
    ? Math.min(frames.length, Math.max(BARS, frames.indexOf(picked) + BARS / 2))
    : frames.length;
  return frames.slice(Math.max(0, end - BARS), end);
}

/** A bar a frame, with the script's part at its foot, against the budgets for 60 and 30 frames a second. */
export function Graph({ frames, picked, onPick }: GraphProps): JSX.Element {
  const shown = framesInView(frames, picked);
  const longest = Math.max(0, ...shown.map((frame) => frame.ms));
  const y = (ms: number): number => Math.round(HEIGHT * (1 - ms / Math.max(LEAST_SCALE_MS, longest)));
  const first = BARS - shown.length;
  const skyline = (msOf: (frame: Frame) => number): string =>
    `M${first} ${HEIGHT}${shown.map((frame) => `V${y(msOf(frame))}h1`).join('')}V${HEIGHT}z`;
  const pick = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const frame = shown[Math.floor((BARS * (event.clientX - left)) / width) - first];
    if (frame) onPick(frame);
  };
  return (
    <div class="profiler-graph">
      <svg
        viewBox={`0 0 ${BARS} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={say(fill(DESCRIPTION, { count: shown.length, ms: millis(longest) }))}
        onClick={pick}
      >
        <path class="frames" d={skyline((frame) => frame.ms)} />
        <path class="script" d={skyline((frame) => frame.scriptMs)} />
        {picked && <rect class="picked" x={first + shown.indexOf(picked)} width="1" height={HEIGHT} />}
      </svg>
      {BUDGETS.map((fps) => (
        <span key={fps} class="budget" style={{ top: `${y(1000 / fps)}%` }} aria-hidden="true">
          {fps} fps
        </span>
      ))}
    </div>
  );
}
