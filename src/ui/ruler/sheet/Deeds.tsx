import type { JSX } from 'preact';
import { t } from '../../../data/text';
import { TALLIES, type TallyId } from '../../../data/vocabulary';
import { talliesView } from '../../../game';
import { Portrait } from '../../art';
import { amount, say, useView } from '../../kit';

const BLANK = t(
  '大人这一页还是白的。先走一趟再说。',
  'Your page is still blank, my lord. Walk the road once.',
);
const KEPT = t(
  '大人做过的事，一笔一笔都在这里。',
  'Everything you have done is here, my lord, stroke by stroke.',
);

/** The lifetime counters. */
export function Deeds(): JSX.Element {
  const tallies = useView(talliesView);
  const done = (Object.keys(TALLIES) as TallyId[]).filter((tally) => tallies[tally]);
  return (
    <>
      <p class="ruler-aside">
        <Portrait id="judge" size={52} />
        {say(done.length > 0 ? KEPT : BLANK)}
      </p>
      <dl class="ruler-columns ruler-deeds">
        {done.map((tally) => (
          <div key={tally}>
            <dt>{say(TALLIES[tally])}</dt>
            <dd>{amount(tallies[tally]!)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
