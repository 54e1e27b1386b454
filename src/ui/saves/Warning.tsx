import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { Button, CloseButton, say, session } from '../kit';
import { EXPORT_FILE, exportGame, reminder } from './exporting';
import { STORE_FAULTS } from './faults';

const WORDS = {
  none: t(
    '进度没有保存。{why}可以继续玩，但关闭页面前请导出。',
    'The game is not being saved. {why} You can play on, but export before you leave.',
  ),
  one: t('进度只存下了一份，本该有两份。{why}', 'Only one of the save’s two copies could be written. {why}'),
  mended: t(
    '有一份存档损坏，已载入另一份。损坏的那份留在备份里。',
    'One copy of the save was unreadable, so the other was loaded. The bad one is kept in the backups.',
  ),
  reminder: t(
    '这局游戏只存在这个浏览器里。导出一份，以防万一。',
    'This game lives only in this browser. Export a copy, just in case.',
  ),
  retry: t('重试', 'Try again'),
};

/** The browser asks before closing a page whose game is not saved. Returns the way to stop. */
export function warnBeforeLeaving(): () => void {
  const warn = (event: Event): void => {
    if (keeper.session.peek() && ['unsaved', 'failed'].includes(keeper.autosave.state.peek()))
      event.preventDefault();
  };
  window.addEventListener('beforeunload', warn);
  return () => window.removeEventListener('beforeunload', warn);
}

interface NoticeProps {
  words: string;
  /** Without it the notice stays, and offers another try. */
  onDismiss?: () => void;
}

function Notice({ words, onDismiss }: NoticeProps): JSX.Element {
  return (
    <aside class="saves-warning paper">
      <p role="alert" class={onDismiss ? '' : 'bad'}>
        {words}
      </p>
      <div class="row">
        <Button small onPress={() => exportGame(keeper.session.peek()!)}>
          {say(EXPORT_FILE)}
        </Button>
        {onDismiss ? (
          <CloseButton onPress={onDismiss} />
        ) : (
          <Button small onPress={() => void keeper.saveNow()}>
            {say(WORDS.retry)}
          </Button>
        )}
      </div>
    </aside>
  );
}

/** The gravest reason to export, if there is one. */
export function Warning(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  if (keeper.phase.value !== 'playing' || session.value !== keeper.session.value) return null;
  const receipt = keeper.autosave.receipt.value;
  const fault = receipt?.local ?? receipt?.database;
  if (fault && keeper.autosave.state.value === 'failed')
    return <Notice words={say(WORDS.none, { why: STORE_FAULTS[fault] })} />;
  if (fault && !isDismissed)
    return (
      <Notice words={say(WORDS.one, { why: STORE_FAULTS[fault] })} onDismiss={() => setDismissed(true)} />
    );
  if (keeper.wasMended.value)
    return <Notice words={say(WORDS.mended)} onDismiss={() => (keeper.wasMended.value = false)} />;
  if (reminder.isDue.value)
    return <Notice words={say(WORDS.reminder)} onDismiss={() => reminder.putOff(keeper.session.peek()!)} />;
  return null;
}
