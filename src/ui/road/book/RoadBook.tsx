import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../data/text';
import { say, Tabs, type PanelProps } from '../../kit';
import { Odds } from './Odds';
import { Ahead, Log, Souls } from './pages';

const PAGES = {
  ahead: { name: t('前路', 'Ahead'), Page: Ahead },
  souls: { name: t('魂魄', 'Souls'), Page: Souls },
  log: { name: t('见闻', 'Log'), Page: Log },
  odds: { name: t('气数', 'Odds'), Page: Odds },
};
type PageId = keyof typeof PAGES;
const PAGE_IDS = Object.keys(PAGES) as PageId[];

/** The road in words: the board, the cargo, what has happened, and what may. */
export function RoadBook({ subject }: PanelProps): JSX.Element {
  const asked = PAGE_IDS.find((id) => id === subject) ?? 'log';
  const [current, setCurrent] = useState(asked);
  useLayoutEffect(() => setCurrent(asked), [asked]);
  const { Page } = PAGES[current];
  return (
    <Tabs
      label={say(t('路簿', 'Road book'))}
      tabs={PAGE_IDS.map((id) => ({ id, name: say(PAGES[id].name) }))}
      current={current}
      onPick={setCurrent}
    >
      <Page />
    </Tabs>
  );
}
