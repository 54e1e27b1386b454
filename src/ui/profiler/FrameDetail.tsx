import type { JSX } from 'preact';
import { fill, t } from '../../data/text';
import { spansOf, type Frame, type Recording } from '../../lab/profiler';
import { say } from '../kit';
import { millis, sectionName } from './words';

const CAPTION = t('这一帧用了 {ms} 毫秒', 'This frame took {ms} ms');
const OUTSIDE = t('浏览器：合成、回收或空闲', 'browser: painting, collecting or idle');

/** What was in one frame: each section's time, and a lane that shows when it ran. */
export function FrameDetail({ frame, recording }: { frame: Frame; recording: Recording }): JSX.Element {
  const spans = spansOf(frame);
  const share = (ms: number): string => `${(100 * ms) / frame.ms}%`;
  const ran = [...new Set(spans.map((span) => span.section))];
  return (
    <table class="profiler-frame">
      <caption>{say(fill(CAPTION, { ms: millis(frame.ms) }))}</caption>
      <tbody>
        {ran.map((section) => {
          const own = spans.filter((span) => span.section === section);
          return (
            <tr key={section}>
              <th scope="row" style={{ paddingInlineStart: `${own[0].depth}em` }}>
                {say(sectionName(recording.sections[section].name))}
              </th>
              <td class="lane">
                {own.map(({ start, ms }, index) => (
                  <i key={index} style={{ left: share(start), width: share(ms) }} />
                ))}
              </td>
              <td>{millis(frame.totals[section])}</td>
            </tr>
          );
        })}
        <tr>
          <th scope="row" colSpan={2}>
            {say(OUTSIDE)}
          </th>
          <td>{millis(Math.max(0, frame.ms - frame.scriptMs))}</td>
        </tr>
      </tbody>
    </table>
  );
}
