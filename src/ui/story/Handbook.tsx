import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SECTIONS, type SectionId } from '../../data/story/handbook';
import { t } from '../../data/text';
import { handbookView, type Entry } from '../../game';
import { Portrait } from '../art';
import { Card, say, Tabs, useView } from '../kit';
import './quests.css';

const HANDBOOK = t('手册', 'Handbook');
const FILLED = t('已写 {count}/{total} 页。', 'Pages written: {count} of {total}.');
const BLANK = t('其余的还空着，遇见了自会写上。', 'The rest fill in as you meet them.');

function Page({ entry: { title, paragraphs, portrait } }: { entry: Entry }): JSX.Element {
  return (
    <Card class="quest" title={say(title)} picture={portrait && <Portrait id={portrait} size={48} />}>
      {paragraphs.map((paragraph, index) => (
        <p key={index} class={index > 0 ? 'muted' : ''}>
          {say(paragraph)}
        </p>
      ))}
    </Card>
  );
}

export function Handbook(): JSX.Element {
  const [section, setSection] = useState<SectionId>('road');
  const { entries, total } = useView(handbookView, section);
  const tabs = (Object.keys(SECTIONS) as SectionId[]).map((id) => ({ id, name: say(SECTIONS[id]) }));
  return (
    <Tabs label={say(HANDBOOK)} tabs={tabs} current={section} onPick={setSection}>
      <small class="muted">
        {say(FILLED, { count: entries.length, total })} {entries.length < total && say(BLANK)}
      </small>
      <div class="grid handbook">
        {entries.map((entry) => (
          <Page key={entry.title.en} entry={entry} />
        ))}
      </div>
    </Tabs>
  );
}
