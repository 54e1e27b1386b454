import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Purse } from '../../data/effects';
import { t } from '../../data/text';
import {
  Badge,
  Button,
  CloseButton,
  closePanel,
  openPanel,
  panel,
  say,
  useBack,
  useView,
  type PanelDef,
} from '../kit';
import { Purses } from '../kit/Purses';
import { PANELS } from './features';
import { shortcuts } from './keys';
import { panelCoversDock } from './layout';

const TABBED = PANELS.filter((each) => !each.inMenu);
/** The currencies that each panel spends, besides those on the top bar. */
const SPENT_IN: Partial<Record<string, readonly Purse[]>> = {
  realm: ['yinde', 'reputation', 'crystals'],
  trade: ['yinde', 'reputation', 'crystals'],
  pieces: ['reputation', 'crystals'],
  ruler: ['soulPower'],
};
const ALWAYS = (): boolean => true;
const NO_BADGE = (): number => 0;

function PanelTab({ def }: { def: PanelDef }): JSX.Element | null {
  const { id, name, key, shown = ALWAYS, badge = NO_BADGE } = def;
  const [earned, count] = [useView(shown), useView(badge)];
  if (!earned) return null;
  return (
    <Button
      look="bare"
      class="panel-tab"
      hotkey={key}
      aria-expanded={panel.value?.id === id}
      data-guide={`tab-${id}`}
      onPress={() => toggle(id)}
    >
      {say(name)}
      <Badge count={count} />
    </Button>
  );
}

function toggle(id: string): void {
  if (panel.value?.id === id) closePanel();
  else openPanel(id);
}

export function PanelTabs(): JSX.Element {
  useLayoutEffect(() => {
    const inMenu = PANELS.filter((each) => each.inMenu);
    for (const { id, key } of inMenu) shortcuts.set(key, () => toggle(id));
    return (): void => inMenu.forEach(({ key }) => shortcuts.delete(key));
  }, []);

  return (
    <nav class="panel-tabs" data-covers aria-label={say(t('案卷', 'Panels'))}>
      {TABBED.map((def) => (
        <PanelTab key={def.id} def={def} />
      ))}
    </nav>
  );
}

function Sheet({ def: { id, name, wide, Body }, subject }: { def: PanelDef; subject?: string }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const sheet = element.current;
    sheet?.focus({ preventScroll: true });
    return (): void => {
      if (opener instanceof HTMLElement && sheet?.contains(document.activeElement)) opener.focus();
    };
  }, []);

  return (
    <section
      ref={element}
      class={`side-panel paper ornate ${wide ? 'side-panel-wide' : ''}`}
      data-panel={id}
      aria-label={say(name)}
      tabIndex={-1}
    >
      <div class="sheet-head">
        <h2>{say(name)}</h2>
        <CloseButton primary={panelCoversDock.value && 'fallback'} onPress={closePanel} />
      </div>
      <div class="sheet-body stack" tabIndex={0}>
        {SPENT_IN[id] && <Purses of={SPENT_IN[id]} />}
        <Body subject={subject} />
      </div>
    </section>
  );
}

export function SidePanel(): JSX.Element {
  const def = PANELS.find(({ id }) => id === panel.value?.id);
  useBack(def && closePanel);
  return (
    <div class="panel-slot" data-covers>
      {def && <Sheet key={def.id} def={def} subject={panel.value?.subject} />}
    </div>
  );
}
