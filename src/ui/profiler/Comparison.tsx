import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { differences, mismatches, type Difference, type Mismatch } from '../../lab/compare/differences';
import {
  isProfile,
  MAX_REPORT_BYTES,
  readReport,
  REPORT_PROBLEMS,
  type ProfileRun,
} from '../../lab/compare/read';
import { FIGURES, reportOf, type Recording, type Times } from '../../lab/profiler';
import { Button, exact, FileButton, say } from '../kit';
import { millis, sectionName } from './words';

const SIDES = { before: t('之前', 'Before'), after: t('之后', 'After') };
const VERDICTS = { better: t('更快', 'better'), worse: t('更慢', 'worse'), same: t('', '') };
const WORDS = {
  load: t('载入报告', 'Load a report'),
  useNow: t('用当前', 'Use now'),
  percentile: t('分位数', 'Percentile'),
  change: t('变化', 'Change'),
  spread: t('波动', 'Spread'),
  unlike: t('两次测量的条件不同：', 'These two were not measured alike.'),
  differs: t('{name}：{before} → {after}', '{name}: {before} → {after}'),
  notGiven: t('未注明', 'not given'),
  rule: t(
    '只有超出波动的差别才会标出。波动未知的行不标。',
    'A change is marked only beyond the spread, and never where that is unknown.',
  ),
  unreadable: t('读不了这个文件。', 'That file cannot be read.'),
  stress: t('这是 stress 的结果：请用 underworld compare。', 'That is from stress: use underworld compare.'),
  several: t(
    '文件里有多次测量：请每次只测一个数量，或用 underworld compare。',
    'The file holds several runs: profile one count at a time, or use underworld compare.',
  ),
};

const SETUP: Record<Mismatch['name'], Text> = {
  transports: t('数量', 'Transports'),
  simulated: t('数量', 'Transports'),
  seconds: t('秒数', 'Seconds'),
  seed: t('种子', 'Seed'),
  preset: t('场景', 'Preset'),
  from: t('所用存档', 'Game'),
  draw: t('绘制', 'Drawing'),
  detail: t('画质', 'Detail'),
  renderer: t('渲染器', 'Renderer'),
  window: t('窗口', 'Window'),
  version: t('版本', 'Version'),
  machine: t('机器', 'Machine'),
};

type Loaded = { report: ProfileRun; problem?: undefined } | { report?: undefined; problem: Text };

async function readFile(file: File): Promise<Loaded> {
  if (file.size > MAX_REPORT_BYTES) return { problem: REPORT_PROBLEMS.tooLarge };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: WORDS.unreadable };
  const { runs, problem } = readReport(new Uint8Array(bytes));
  if (problem) return { problem };
  if (!isProfile(runs[0])) return { problem: WORDS.stress };
  return runs.length > 1 ? { problem: WORDS.several } : { report: runs[0] };
}

interface SideProps {
  label: Text;
  chosen?: ProfileRun;
  live: Recording;
  onChoose: (report: ProfileRun) => void;
}

function Side({ label, chosen, live, onChoose }: SideProps): JSX.Element {
  const [problem, setProblem] = useState<Text>();
  const take = (loaded: Loaded): void => {
    setProblem(loaded.problem);
    if (loaded.report) onChoose(loaded.report);
  };
  return (
    <div class="profiler-side" role="group" aria-label={say(label)}>
      <b>{say(label)}</b>
      <span>{chosen && exact(chosen.simulated)}</span>
      <FileButton small accept=".json,application/json" onFile={(file) => void readFile(file).then(take)}>
        {say(WORDS.load)}
      </FileButton>
      <Button small onPress={() => take({ report: reportOf(live) })}>
        {say(WORDS.useNow)}
      </Button>
      {problem && (
        <p class="bad" role="alert">
          {say(problem)}
        </p>
      )}
    </div>
  );
}

const hasRun = ({ before, after }: Difference): boolean => Boolean(before || after);

function Row({ name, before, after, change, spread, verdict }: Difference): JSX.Element {
  const percent = change?.toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
  return (
    <tr>
      <th scope="row">{say(sectionName(name))}</th>
      {[before, after, spread].map((ms, column) => (
        <td key={column}>{ms === undefined ? '–' : millis(ms)}</td>
      ))}
      <td class={verdict}>
        {percent} {say(VERDICTS[verdict])}
      </td>
    </tr>
  );
}

function Unlike({ found }: { found: readonly Mismatch[] }): JSX.Element | null {
  const shown = (value: Mismatch['before']): string => (value === null ? say(WORDS.notGiven) : String(value));
  if (found.length === 0) return null;
  return (
    <div class="profiler-unlike" role="status">
      <b class="bad">{say(WORDS.unlike)}</b>
      {found.map(({ name, before, after }) => (
        <p key={name}>
          {say(WORDS.differs, { name: SETUP[name], before: shown(before), after: shown(after) })}
        </p>
      ))}
    </div>
  );
}

/** Two reports side by side, each from a file or from the frames on screen. */
export function Comparison({ live }: { live: Recording }): JSX.Element {
  const [before, setBefore] = useState<ProfileRun>();
  const [after, setAfter] = useState<ProfileRun>();
  const [percentile, setPercentile] = useState<keyof Times>('p95');
  return (
    <>
      <Side label={SIDES.before} chosen={before} live={live} onChoose={setBefore} />
      <Side label={SIDES.after} chosen={after} live={live} onChoose={setAfter} />
      {before && after && <Unlike found={mismatches(before, after)} />}
      {before && after && (
        <table class="profiler-compared">
          <thead>
            <tr>
              <th scope="col">
                <select
                  aria-label={say(WORDS.percentile)}
                  value={percentile}
                  onChange={(event) => setPercentile(event.currentTarget.value as keyof Times)}
                >
                  {FIGURES.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </select>
              </th>
              {[SIDES.before, SIDES.after, WORDS.spread, WORDS.change].map((heading) => (
                <th key={heading.en} scope="col">
                  {say(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {differences(before, after, percentile)
              .filter(hasRun)
              .map((difference, index) => (
                <Row key={index} {...difference} />
              ))}
          </tbody>
        </table>
      )}
      <p class="muted">{say(WORDS.rule)}</p>
    </>
  );
}
