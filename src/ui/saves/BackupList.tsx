import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { openSession, type Session } from '../../game';
import { keeper } from '../../storage';
import type { Backup, Reason } from '../../storage/backups';
import { Button, closePanel, dateTime, Dialog, download, say, toast } from '../kit';
import { Comparison, progressOf } from './Comparison';
import { useTask } from './useTask';

const REASONS: Record<Reason, Text> = {
  daily: t('每日备份', 'Daily'),
  import: t('导入之前', 'Before an import'),
  restore: t('恢复之前', 'Before a restore'),
  migration: t('格式升级之前', 'Before a change of format'),
  sync: t('同步之前', 'Before a sync'),
  newGame: t('新游戏之前', 'Before a new game'),
  cleared: t('清空的存档位', 'An emptied slot'),
  unreadable: t('读不了的存档', 'A copy that would not load'),
  descent: t('被换下的闯十八层', 'A Long Descent that was replaced'),
  displaced: t('另一份存档', 'Another stored game'),
};

const WORDS = {
  none: t('还没有备份。', 'There are no backups yet.'),
  details: t('{date} · {size} KB · 存档位 {slot}', '{date} · {size} KB · slot {slot}'),
  restore: t('恢复', 'Restore'),
  restoreInto: t('恢复到存档位 {slot}', 'Restore into slot {slot}'),
  otherSlot: t(
    '这是存档位 {from} 的备份，在这里恢复会放进存档位 {slot}。要放回存档位 {from}，请先换到那里。',
    'This is a backup of slot {from}, and restoring it here puts it in slot {slot}. To put it back in slot {from}, go to that slot first.',
  ),
  download: t('下载', 'Download'),
  ask: t('恢复这份备份？', 'Restore this backup?'),
  current: t('正在玩的', 'Playing now'),
  backup: t('备份', 'The backup'),
  backedUp: t('当前的游戏会先收进备份。', 'The current game goes into the backups first.'),
  cancel: t('取消', 'Cancel'),
  done: t('备份已恢复。', 'The backup is restored.'),
};

const kilobytes = (bytes: number): number => Math.ceil(bytes / 1024);

/** A backup that a newer version made cannot be shown. Restoring it says why. */
function gameIn(backup: Backup): Session | undefined {
  try {
    return openSession(backup.text);
  } catch {
    return undefined;
  }
}

function RestoreDialog({ backup, onClose }: { backup: Backup; onClose: () => void }): JSX.Element {
  const task = useTask();
  const current = keeper.session.value;
  const { slot } = keeper.vault;
  const isFromOther = backup.slot !== slot;
  const game = useMemo(() => gameIn(backup), [backup]);
  const restore = (): void =>
    task.run(async () => {
      await keeper.replace(openSession(backup.text), 'restore');
      onClose();
      closePanel();
      toast(say(WORDS.done), { tone: 'good' });
    });
  const actions = (
    <>
      <Button primary onPress={onClose}>
        {say(WORDS.cancel)}
      </Button>
      <Button onPress={restore}>{say(isFromOther ? WORDS.restoreInto : WORDS.restore, { slot })}</Button>
    </>
  );
  const games = [
    ...(current ? [{ title: say(WORDS.current), game: current }] : []),
    ...(game ? [{ title: say(WORDS.backup), game }] : []),
  ];
  return (
    <Dialog title={say(WORDS.ask)} class="saves-dialog" onClose={onClose} actions={actions}>
      {isFromOther && <p class="bad">{say(WORDS.otherSlot, { from: backup.slot, slot })}</p>}
      <Comparison games={games} />
      {current && <p class="muted">{say(WORDS.backedUp)}</p>}
      {task.outcome}
    </Dialog>
  );
}

export function BackupList(): JSX.Element | null {
  const [backups, setBackups] = useState<Backup[]>();
  const [chosen, setChosen] = useState<Backup>();
  useEffect(() => void keeper.backups.list().then(setBackups), [keeper.session.value]);
  if (!backups) return null;
  if (backups.length === 0) return <p class="muted">{say(WORDS.none)}</p>;
  return (
    <>
      <ul class="saves-list">
        {backups.map((backup) => (
          <li key={backup.name}>
            <div>
              <b>{say(REASONS[backup.reason])}</b>
              <small>{progressOf(backup.glance)}</small>
              <small class="muted">
                {say(WORDS.details, {
                  date: dateTime(backup.at),
                  size: kilobytes(backup.bytes),
                  slot: backup.slot,
                })}
              </small>
            </div>
            <Button small look="quiet" onPress={() => download(`${backup.name}.json`, backup.text)}>
              {say(WORDS.download)}
            </Button>
            {backup.glance && (
              <Button small onPress={() => setChosen(backup)}>
                {say(WORDS.restore)}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {chosen && <RestoreDialog backup={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
