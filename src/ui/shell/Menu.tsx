import type { JSX } from 'preact';
import { t } from '../../data/text';
import { canInspect, toggleInspector } from '../inspector/opening';
import { Button, closeSheet, Dialog, isStartingOver, openPanel, played, say, session, sheet } from '../kit';
import { PANELS } from './features';

export function Menu(): JSX.Element {
  const isOwnGame = session.value === played.value;
  const andClose = (action: () => void) => (): void => {
    closeSheet();
    action();
  };
  return (
    <Dialog title={say(t('地府游戏', 'Underworld'))} onClose={closeSheet}>
      <div class="grid menu-grid">
        {PANELS.filter(({ id, inMenu }) => inMenu && (isOwnGame || id !== 'saves')).map(({ id, name }) => (
          <Button key={id} onPress={andClose(() => openPanel(id))}>
            {say(name)}
          </Button>
        ))}
        <Button onPress={() => (sheet.value = 'settings')}>{say(t('设置', 'Settings'))}</Button>
        <Button onPress={() => (sheet.value = 'keys')}>{say(t('按键', 'Keys'))}</Button>
        {canInspect.value && (
          <Button onPress={andClose(toggleInspector)}>{say(t('检视', 'Inspector'))}</Button>
        )}
        <a class="button" href="#/descent" onClick={closeSheet}>
          {say(t('闯十八层', 'The Long Descent'))}
        </a>
        <a class="button" href="#/daily" onClick={closeSheet}>
          {say(t('每日一路', 'Daily road'))}
        </a>
        <a class="button" href="#/lab" onClick={closeSheet}>
          {say(t('实验室', 'The Lab'))}
        </a>
        <a class="button" href="#/watch" onClick={closeSheet}>
          {say(t('观战', 'Watch a bot'))}
        </a>
        {isOwnGame && <Button onPress={() => (sheet.value = 'packs')}>{say(t('扩展包', 'Packs'))}</Button>}
        {isOwnGame ? (
          <Button onPress={andClose(() => (isStartingOver.value = true))}>
            {say(t('新游戏', 'New game'))}
          </Button>
        ) : (
          <a class="button" href="#/" onClick={closeSheet}>
            {say(t('回到游戏', 'Back to the game'))}
          </a>
        )}
      </div>
      <Button primary onPress={closeSheet}>
        {say(t('继续', 'Resume'))}
      </Button>
    </Dialog>
  );
}
