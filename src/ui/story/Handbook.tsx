import type { JSX } from 'preact';
import { SECTIONS, type SectionId } from '../../data/story/handbook';
import { t } from '../../data/text';
import { handbookView, workbenchView, type Entry } from '../../game';
import { PieceIcon, Portrait } from '../art';
import { Card, openPanel, say, Tabs, useView, type PanelProps } from '../kit';
import { Combinations } from './Combinations';
import './quests.css';

const HANDBOOK = t('手册', 'Handbook');
const COMBINATIONS = t('搭配', 'Combinations');
const FILLED = t('已写 {count}/{total} 页。', 'Pages written: {count} of {total}.');
const BLANK = t('其余的还空着，遇见了自会写上。', 'The rest fill in as you meet them.');

function Page({ entry: { title, paragraphs, portrait, figure, piece } }: { entry: Entry }): JSX.Element {
  return (
    <Card
      class="quest"
      title={say(title)}
      picture={
        piece ? (
          <PieceIcon piece={piece} size={48} />
        ) : (
          portrait && <Portrait id={portrait} figure={figure} size={48} />
        )
      }
    >
      {paragraphs.map((paragraph, index) => (
        <p key={index} class={index > 0 ? 'muted' : ''}>
          {say(paragraph)}
        </p>
      ))}
    </Card>
  );
}

function Section({ id }: { id: SectionId }): JSX.Element {
  const { entries, total } = useView(handbookView, id);
  return (
    <>
      <small class="muted">
        {say(FILLED, { count: entries.length, total })} {entries.length < total && say(BLANK)}
      </small>
      <div class="grid handbook">
        {entries.map((entry) => (
          <Page key={entry.title.en} entry={entry} />
        ))}
      </div>
    </>
  );
}

/** The subject is one of its tabs. Those about pieces come with the first piece, and with the first work. */
export function Handbook({ subject }: PanelProps): JSX.Element {
  const met = useView(handbookView, 'pieces').entries;
  const hasWorks = useView(workbenchView).open.road || met.some(({ piece }) => piece?.place === 'road');
  const tabs = [
    ...(Object.keys(SECTIONS) as SectionId[])
      .filter((id) => id !== 'pieces' || met.length > 0)
      .map((id) => ({ id, name: say(SECTIONS[id]) })),
    ...(hasWorks ? [{ id: 'combinations' as const, name: say(COMBINATIONS) }] : []),
  ];
  const current = (tabs.find(({ id }) => id === subject) ?? tabs[0]).id;
  return (
    <Tabs label={say(HANDBOOK)} tabs={tabs} current={current} onPick={(id) => openPanel('handbook', id)}>
      {current === 'combinations' ? <Combinations /> : <Section id={current} />}
    </Tabs>
  );
}
