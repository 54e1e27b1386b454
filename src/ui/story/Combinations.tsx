import type { JSX } from 'preact';
import { NEIGHBOURS } from '../../data/pieces/numbers';
import { t } from '../../data/text';
import { combinationsView, type CombinationView } from '../../game';
import { PieceIcon } from '../art';
import { Card, say, useView } from '../kit';

const FOUND = t(
  '已找到 {count}/{total} 种。把影子里的路亭建在 {tiles} 格以内试试。',
  'Found: {count} of {total}. Build the works in a shadow within {tiles} tiles of each other.',
);
const UNKNOWN = t('还没找到', 'Not found yet');
const BESIDE = t('{work}挨着{beside}', '{work} near {beside}');
const BETWEEN = t('{work}两边都是{beside}', '{work} with {beside} on both sides');

function Combination({
  view: { found, name, line, work, beside, between },
}: {
  view: CombinationView;
}): JSX.Element {
  return (
    <Card class={`quest combination ${found ? '' : 'combination-shadow'}`}>
      <div class="combination-screen">
        {(between ? [beside, work, beside] : [work, beside]).map((piece, index) => (
          <PieceIcon key={index} piece={piece} size={60} />
        ))}
      </div>
      {found ? (
        <>
          <h3>{say(name)}</h3>
          <p class="muted">{say(between ? BETWEEN : BESIDE, { work: work.name, beside: beside.name })}</p>
          <p>{say(line)}</p>
        </>
      ) : (
        <p class="muted">{say(UNKNOWN)}</p>
      )}
    </Card>
  );
}

/** Those that are found come first. The rest are only the shadows of their works. */
export function Combinations(): JSX.Element {
  const all = useView(combinationsView);
  const found = all.filter((each) => each.found);
  return (
    <>
      <small class="muted">{say(FOUND, { count: found.length, total: all.length, tiles: NEIGHBOURS })}</small>
      <div class="grid combinations">
        {[...found, ...all.filter((each) => !each.found)].map((view) => (
          <Combination key={view.id} view={view} />
        ))}
      </div>
    </>
  );
}
