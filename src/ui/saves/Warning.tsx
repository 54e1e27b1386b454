import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { Button, CloseButton, say } from '../kit';
import { EXPORT_FILE, exportGame } from './exporting';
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

/** Stays for as long as nothing can be saved. Lesser troubles can be dismissed. */
export function Warning(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const receipt = keeper.autosave.receipt.value;
  const fault = receipt?.local ?? receipt?.database;
  const isLosing = keeper.autosave.state.value === 'failed';
  if (!isLosing && (isDismissed || !(fault || keeper.wasMended.value))) return null;

  const words = fault
    ? say(isLosing ? WORDS.none : WORDS.one, { why: STORE_FAULTS[fault] })
    : say(WORDS.mended);
  return (
    <aside class="saves-warning paper">
      <p role="alert" class={isLosing ? 'bad' : ''}>
        {words}
      </p>
      <Button small onPress={() => exportGame(keeper.session.peek()!)}>
        {say(EXPORT_FILE)}
      </Button>
      {isLosing ? (
        <Button small onPress={() => void keeper.saveNow()}>
          {say(WORDS.retry)}
        </Button>
      ) : (
        <CloseButton onPress={() => setDismissed(true)} />
      )}
    </aside>
  );
}
