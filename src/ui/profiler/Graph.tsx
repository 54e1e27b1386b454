import type { JSX } from 'preact';
import { fill, t } from '../../data/text';
import { browserMs, type Frame, type Recording } from '../../lab/profiler';
import { say } from '../kit';
import { millis } from './words';

const BARS = 180;
const HEIGHT = 100;
/** Frames a second. */
const BUDGETS = [60, 30];
const LEAST_SCALE_MS = 50;
/** A budget's line any lower has no room under it for its name. */
const LOWEST_LABEL = 82;

const DESCRIPTION = t(
  '最近 {count} 帧的耗时，最长 {ms} 毫秒',
  'The times of the latest {count} frames; the longest took {ms} ms',
);

interface GraphProps {
  recording: Recording;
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

/** A bar a frame, with our script at its foot and any other above that, against the budgets for 60 and 30 frames a second. */
export function Graph({ recording, picked, onPick }: GraphProps): JSX.Element {
  const shown = framesInView(recording.frames, picked);
  const longest = Math.max(0, ...shown.map((frame) => frame.ms));
  const y = (ms: number): number => Math.round(HEIGHT * (1 - ms / Math.max(LEAST_SCALE_MS, longest)));
  const first = BARS - shown.length;
  const skyline = (msOf: (frame: Frame) => number): string =>
    `M${first} ${HEIGHT}${shown.map((frame) => `V${y(msOf(frame))}h1`).join('')}V${HEIGHT}z`;
  const collections = shown.map((frame, at) => (frame.collectedMB > 0 ? `M${first + at} 0h1v8h-1z` : ''));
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
        <path class="outside" d={skyline((frame) => frame.ms - browserMs(frame, recording))} />
        <path class="script" d={skyline((frame) => frame.scriptMs)} />
        <path class="collected" d={collections.join('')} />
        {picked && <rect class="picked" x={first + shown.indexOf(picked)} width="1" height={HEIGHT} />}
      </svg>
      {BUDGETS.map((fps) => (
        <span key={fps} class="budget" style={{ top: `${y(1000 / fps)}%` }} aria-hidden="true">
          {y(1000 / fps) <= LOWEST_LABEL && `${fps} fps`}
        </span>
      ))}
    </div>
  );
}
