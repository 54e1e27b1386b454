import type { JSX } from 'preact';
import { t } from '../../data/text';
import { browserMs, droppedSpans, spansOf, type Frame, type Recording } from '../../lab/profiler';
import { say } from '../kit';
import { millis, sectionName } from './words';

const WORDS = {
  caption: t('这一帧用了 {ms} 毫秒', 'This frame took {ms} ms'),
  browser: t('浏览器：排版、合成或空闲', 'browser: layout, pixels or idle'),
  unnamed: t('浏览器没有说是哪段脚本', 'a task that the browser does not name'),
  named: t('{row}：{label}，{ms} 毫秒', '{row}: {label}, {ms} ms'),
  collected: t(
    '这一帧里回收了 {megabytes} MB 垃圾。',
    'Garbage was collected in this frame: {megabytes} MB.',
  ),
  dropped: t(
    '另有 {count} 段计入了总数，但没有画出。',
    '{count} more spans are in the totals, but not drawn.',
  ),
};

/** A lane has about this many pixels, and the longest runs are the ones to see. */
const MOST_IN_LANE = 120;
const MOST_NAMED = 8;

/** What was in one frame: each section's time, the longest first, and a lane that shows when it ran. */
export function FrameDetail({ frame, recording }: { frame: Frame; recording: Recording }): JSX.Element {
  const { sections } = recording;
  const strays = frame.strays.map((stray) => ({ ...stray, label: stray.label ?? say(WORDS.unnamed) }));
  const runs = [...spansOf(frame), ...strays].sort((a, b) => a.start - b.start);
  const share = (ms: number): string => `${(100 * ms) / frame.ms}%`;
  const ran = [...new Set(runs.map((run) => run.section))].sort((a, b) => frame.totals[b] - frame.totals[a]);
  const rows = ran
    .filter((section) => sections[section].within === undefined)
    .flatMap((part) => [part, ...ran.filter((section) => sections[section].within === sections[part].name)]);
  const longest = runs.toSorted((a, b) => b.ms - a.ms);
  const named = longest.filter((run) => run.label).slice(0, MOST_NAMED);
  return (
    <>
      <table class="profiler-frame">
        <caption>
          {say(WORDS.caption, { ms: millis(frame.ms) })}
          {named.map(({ section, label = '', ms }, index) => (
            <small key={index}>
              {say(WORDS.named, { row: sectionName(sections[section].name), label, ms: millis(ms) })}
            </small>
          ))}
          {frame.collectedMB > 0 && (
            <small>{say(WORDS.collected, { megabytes: frame.collectedMB.toFixed(1) })}</small>
          )}
        </caption>
        <tbody>
          <tr>
            <th scope="row" colSpan={2}>
              {say(WORDS.browser)}
            </th>
            <td>{millis(browserMs(frame, recording))}</td>
          </tr>
          {rows.map((section) => (
            <tr key={section}>
              <th scope="row" class={sections[section].within && 'within'}>
                {say(sectionName(sections[section].name))}
              </th>
              <td class="lane">
                {longest
                  .filter((run) => run.section === section)
                  .slice(0, MOST_IN_LANE)
                  .map(({ start, ms }, index) => (
                    <i key={index} style={{ left: share(start), width: share(ms) }} />
                  ))}
              </td>
              <td>{millis(frame.totals[section])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {droppedSpans(frame) > 0 && <p class="muted">{say(WORDS.dropped, { count: droppedSpans(frame) })}</p>}
    </>
  );
}
