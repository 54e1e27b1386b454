import type { JSX } from 'preact';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { Button, Dialog, Meter, percent, say } from '../kit';
import { EXPORT_FILE, exportGame } from './exporting';
import { useTask } from './useTask';

const WORDS = {
  elsewhere: t('游戏正在另一个标签页中进行', 'The game is open in another tab'),
  oneTab: t(
    '生死簿一次只容一支笔。在这里继续，那一页就会保存并停下。',
    'The register takes one brush at a time. If you play here, the other tab saves and stops.',
  ),
  takeOver: t('在这里继续', 'Play here'),
  unsavedHere: t(
    '这一页最后的进度没能保存，可以先导出。',
    'This tab’s last moves were not saved. You can still export them.',
  ),
  catchingUp: t('判官正在补账', 'The clerks are catching up'),
  whileAway: t('你不在时，地府照常运转。', 'The underworld went on while you were away.'),
  unbacked: t('无法备份当前的游戏', 'The current game cannot be backed up'),
  wouldBeLost: t(
    '浏览器的存储已满或不可用。现在替换，它就找不回来了；请先导出一份。',
    'The browser’s storage is full or denied. If you replace the game now it is gone, so export it first.',
  ),
  replace: t('仍然替换', 'Replace it anyway'),
  cancel: t('取消', 'Cancel'),
};

export function Elsewhere(): JSX.Element {
  const task = useTask();
  const unsaved = ['failed', 'unsaved'].includes(keeper.autosave.state.value) && keeper.abandoned;
  const actions = (
    <>
      {unsaved && <Button onPress={() => exportGame(unsaved)}>{say(EXPORT_FILE)}</Button>}
      <Button primary onPress={() => task.run(() => keeper.takeOver())}>
        {say(WORDS.takeOver)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.elsewhere)} actions={actions}>
      <p>{say(WORDS.oneTab)}</p>
      {unsaved && <p class="bad">{say(WORDS.unsavedHere)}</p>}
      {task.outcome}
    </Dialog>
  );
}

export function CatchingUp(): JSX.Element {
  const share = Math.floor(keeper.progress.value * 100) / 100;
  return (
    <Dialog title={say(WORDS.catchingUp)} class="saves-catching-up">
      <p class="row spread">
        {say(WORDS.whileAway)} <b>{percent(share)}</b>
      </p>
      <Meter label={say(WORDS.catchingUp)} value={share} max={1} colour="red" />
    </Dialog>
  );
}

export function Unbacked({ answer }: { answer: (isAgreed: boolean) => void }): JSX.Element {
  const game = keeper.session.value;
  const actions = (
    <>
      {game && <Button onPress={() => exportGame(game)}>{say(EXPORT_FILE)}</Button>}
      <Button onPress={() => answer(true)}>{say(WORDS.replace)}</Button>
      <Button primary onPress={() => answer(false)}>
        {say(WORDS.cancel)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.unbacked)} onClose={() => answer(false)} actions={actions}>
      <p>{say(WORDS.wouldBeLost)}</p>
    </Dialog>
  );
}
