import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { say, Tabs } from '../kit';
import { BackupList } from './BackupList';
import { Saving } from './Saving';
import { Slots } from './Slots';
import { SyncTab } from './SyncTab';
import { Transfer } from './Transfer';

const TABS = {
  slots: t('存档', 'Slots'),
  transfer: t('导入导出', 'Transfer'),
  backups: t('备份', 'Backups'),
  sync: t('同步', 'Sync'),
};
type TabId = keyof typeof TABS;

const LABEL = t('存档', 'Saves');
const ABOUT_BACKUPS = t(
  '每天备份一次，保留七天；每次导入、恢复、同步和开新局之前也会备份。',
  'One a day for seven days, and one before every import, restore, sync and new game.',
);

/** Also works with no game, as on the title screen of a new device. */
export function SavesPanel(): JSX.Element {
  const game = keeper.session.value;
  const [tab, setTab] = useState<TabId>(game ? 'slots' : 'transfer');
  const tabs = (Object.keys(TABS) as TabId[]).map((id) => ({ id, name: say(TABS[id]) }));
  return (
    <Tabs label={say(LABEL)} tabs={tabs} current={tab} onPick={setTab}>
      {tab === 'slots' && game && <Saving game={game} />}
      {tab === 'slots' && <Slots />}
      {tab === 'transfer' && <Transfer />}
      {tab === 'backups' && <small class="muted">{say(ABOUT_BACKUPS)}</small>}
      {tab === 'backups' && <BackupList />}
      {tab === 'sync' && <SyncTab />}
    </Tabs>
  );
}
