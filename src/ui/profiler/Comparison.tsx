import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { PERCENTILES, type Percentiles, type Report } from '../../lab/profiler';
import {
  compare,
  MAX_REPORT_BYTES,
  readReport,
  REPORT_PROBLEMS,
  type Comparable,
  type Difference,
  type Reading,
} from '../../lab/profiler/compare';
import { Button, FileButton, say } from '../kit';
import { millis, sectionName } from './words';

const SIDES = { before: t('之前', 'Before'), after: t('之后', 'After') };
const VERDICTS = { better: t('更快', 'better'), worse: t('更慢', 'worse'), same: t('', '') };
const WORDS = {
  load: t('载入报告', 'Load a report'),
  useNow: t('用当前', 'Use now'),
  percentile: t('分位数', 'Percentile'),
  change: t('变化', 'Change'),
  unreadable: t('读不了这个文件。', 'That file cannot be read.'),
};

async function readFile(file: File): Promise<Reading> {
  if (file.size > MAX_REPORT_BYTES) return { ok: false, problem: REPORT_PROBLEMS.tooLarge };
  return file.text().then(readReport, () => ({ ok: false, problem: WORDS.unreadable }));
}

interface SideProps {
  label: Text;
  chosen?: Comparable;
  live: Report;
  onChoose: (report: Comparable) => void;
}

function Side({ label, chosen, live, onChoose }: SideProps): JSX.Element {
  const [problem, setProblem] = useState<Text>();
  const take = (reading: Reading): void => {
    setProblem(reading.ok ? undefined : reading.problem);
    if (reading.ok) onChoose(reading.report);
  };
  return (
    <div class="profiler-side" role="group" aria-label={say(label)}>
      <b>{say(label)}</b>
      <span>{chosen && `${chosen.simulated.toLocaleString('en')} · ${chosen.renderer}`}</span>
      <FileButton small accept=".json,application/json" onFile={(file) => void readFile(file).then(take)}>
        {say(WORDS.load)}
      </FileButton>
      <Button small onPress={() => take({ ok: true, report: live })}>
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

function Row({ name, before, after, change, verdict }: Difference): JSX.Element {
  const percent = change?.toLocaleString('en', { style: 'percent', signDisplay: 'exceptZero' });
  return (
    <tr>
      <th scope="row">{say(sectionName(name))}</th>
      <td>{before === undefined ? '–' : millis(before)}</td>
      <td>{after === undefined ? '–' : millis(after)}</td>
      <td class={verdict}>
        {percent} {say(VERDICTS[verdict])}
      </td>
    </tr>
  );
}

/** Two reports side by side, each from a file or from the frames on screen. */
export function Comparison({ live }: { live: Report }): JSX.Element {
  const [before, setBefore] = useState<Comparable>();
  const [after, setAfter] = useState<Comparable>();
  const [percentile, setPercentile] = useState<keyof Percentiles>('p95');
  return (
    <>
      <Side label={SIDES.before} chosen={before} live={live} onChoose={setBefore} />
      <Side label={SIDES.after} chosen={after} live={live} onChoose={setAfter} />
      {before && after && (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <select
                  aria-label={say(WORDS.percentile)}
                  value={percentile}
                  onChange={(event) => setPercentile(event.currentTarget.value as keyof Percentiles)}
                >
                  {PERCENTILES.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </select>
              </th>
              {[SIDES.before, SIDES.after, WORDS.change].map((heading) => (
                <th key={heading.en} scope="col">
                  {say(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {compare(before, after, percentile).map((difference, index) => (
              <Row key={index} {...difference} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
