import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { StoreError } from '../../storage/stores';
import { Button, dateTime, say, Toggle } from '../kit';
import { askToPersist } from './exporting';
import { SAVE_STATES } from './SaveMark';
import { useTask } from './useTask';

const WORDS = {
  lastSaved: t('上次保存：{when}', 'Last saved {when}'),
  save: t('立即保存', 'Save now'),
  retry: t('重试', 'Try again'),
  done: t('保存成功。', 'Saved, and read back whole.'),
  auto: t('自动保存', 'Autosave'),
  persistent: t('浏览器已答应长期保留这些存档。', 'The browser has promised to keep these saves.'),
  evictable: t(
    '空间不足或久未游玩时，浏览器可能清掉这些存档。',
    'The browser may clear these saves if it runs short of space or you stay away.',
  ),
  ask: t('请它保留', 'Ask it not to'),
  refused: t(
    '浏览器没有答应。把游戏安装为应用通常有用；也请时常导出。',
    'The browser said no. Installing the game as an app usually helps; so does exporting.',
  ),
};

function Persistence(): JSX.Element {
  const [answer, setAnswer] = useState<'persistent' | 'evictable' | 'refused'>('evictable');
  useEffect(() => {
    void navigator.storage?.persisted?.().then(
      (isKept) => isKept && setAnswer('persistent'),
      () => undefined,
    );
  }, []);
  const ask = async (): Promise<void> => setAnswer((await askToPersist()) ? 'persistent' : 'refused');
  return (
    <div class="saves-line">
      <small class="muted" role="status">
        {say(WORDS[answer])}
      </small>
      {answer === 'evictable' && (
        <Button small look="quiet" onPress={() => void ask()}>
          {say(WORDS.ask)}
        </Button>
      )}
    </div>
  );
}

export function Saving({ game }: { game: Session }): JSX.Element {
  const task = useTask();
  const { state, savedAt, receipt } = keeper.autosave;
  const save = (): void =>
    task.run(async () => {
      if (await keeper.saveNow()) return say(WORDS.done);
      throw new StoreError(receipt.peek()?.local ?? 'denied');
    });
  function setAutosave(isOn: boolean): void {
    game.meta.settings.autoSave = isOn;
    void keeper.saveNow();
  }
  return (
    <>
      <div class="saves-line">
        <div>
          <h3>{say(SAVE_STATES[state.value])}</h3>
          {savedAt.value !== null && (
            <small class="muted">{say(WORDS.lastSaved, { when: dateTime(savedAt.value) })}</small>
          )}
        </div>
        <Button look="red" onPress={save}>
          {say(task.hasFailed ? WORDS.retry : WORDS.save)}
        </Button>
      </div>
      {task.outcome}
      <Toggle label={say(WORDS.auto)} value={game.meta.settings.autoSave} onChange={setAutosave} />
      <Persistence />
    </>
  );
}
