import type { ComponentType, JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { picksDue } from '../../game';
import { openPanel, say, Tabs, useView, type PanelProps } from '../kit';
import { Honours } from './honours/Honours';
import { Deeds } from './sheet/Deeds';
import { Sheet } from './sheet/Sheet';
import { Stats } from './sheet/Stats';
import { Skills } from './skills/Skills';
import './ruler.css';

const PAGES: readonly { id: string; name: Text; Page: ComponentType }[] = [
  { id: 'sheet', name: t('属性', 'Sheet'), Page: Sheet },
  { id: 'skills', name: t('技能', 'Skills'), Page: Skills },
  { id: 'seals', name: t('印绶', 'Seals'), Page: Honours },
  { id: 'figures', name: t('细账', 'Figures'), Page: Stats },
  { id: 'record', name: t('履历', 'Record'), Page: Deeds },
];

/** `subject` is the page to show. */
export function RulerPanel({ subject }: PanelProps): JSX.Element {
  const due: Partial<Record<string, number>> = useView(picksDue);
  const { id, Page } = PAGES.find((page) => page.id === subject) ?? PAGES[0];
  return (
    <Tabs
      label={say(t('角色的各页', 'The ruler’s pages'))}
      tabs={PAGES.map((page) => ({ id: page.id, name: say(page.name), badge: due[page.id] }))}
      current={id}
      onPick={(page) => openPanel('ruler', page)}
    >
      <Page />
    </Tabs>
  );
}
