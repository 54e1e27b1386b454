import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { glanceInto } from '../../storage/glance';
import type { Copy } from '../../storage/vault';
import { Button, Dialog, download, say } from '../kit';
import { BackupList } from './BackupList';
import { progressOf } from './Comparison';
import { exportGame } from './exporting';
import { whyOf } from './faults';
import { FilePicker } from './FilePicker';
import { useTask } from './useTask';

const WORDS = {
  loading: t('存档打不开', 'The save would not open'),
  playing: t('游戏出了差错', 'The game has stumbled'),
  kept: t(
    '什么都没有删除：自动保存已经停下，存档原样留着。请不要清除浏览器数据，那会把存档一起删掉。',
    'Nothing has been deleted: saving has stopped, and what was stored is as it was. Do not clear the browser’s data, which would delete it.',
  ),
  stored: t('存着的内容', 'What is stored'),
  local: t('当前的游戏', 'The current game'),
  database: t('存档位 {slot}', 'Slot {slot}'),
  memory: t('出错那一刻的游戏', 'The game as it was when it stopped'),
  download: t('下载', 'Download'),
  backups: t('备份', 'Backups'),
  reload: t('重新载入', 'Reload'),
  afresh: t('另开一局', 'Start a new game'),
};

function StoredCopies(): JSX.Element {
  const [copies, setCopies] = useState<(Copy & { progress: ReturnType<typeof glanceInto> })[]>([]);
  const task = useTask();
  const { abandoned } = keeper;
  useEffect(() => {
    void keeper.vault
      .copies()
      .then((found) => setCopies(found.copies.map((copy) => ({ ...copy, progress: glanceInto(copy.text) }))));
  }, []);
  return (
    <>
      <ul class="saves-list">
        {abandoned && (
          <li>
            <div>
              <b>{say(WORDS.memory)}</b>
            </div>
            <Button small onPress={() => task.run(async () => exportGame(abandoned))}>
              {say(WORDS.download)}
            </Button>
          </li>
        )}
        {copies.map(({ store, slot = 1, text, progress }) => (
          <li key={store + slot}>
            <div>
              <b>{say(WORDS[store], { slot })}</b>
              <small>{progressOf(progress)}</small>
            </div>
            <Button small onPress={() => download(`underworld_${store}_${slot}.json`, text)}>
              {say(WORDS.download)}
            </Button>
          </li>
        ))}
      </ul>
      {task.outcome}
    </>
  );
}

/** Needs no running game, no picture and no download: only the stores. */
export function Recovery(): JSX.Element {
  const { during, error } = keeper.trouble.value!;
  // A new game would take the place of one that the next update can play.
  const isFromNewer = Object(error).code === 'newer';
  const actions = (
    <>
      <FilePicker />
      {!isFromNewer && <Button onPress={() => keeper.startAfresh()}>{say(WORDS.afresh)}</Button>}
      <Button primary onPress={() => location.reload()}>
        {say(WORDS.reload)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS[during])} class="saves-dialog" actions={actions}>
      <p class="bad saves-outcome" role="alert">
        {whyOf(error)}
      </p>
      <p>{say(WORDS.kept)}</p>
      <h3>{say(WORDS.stored)}</h3>
      <StoredCopies />
      <h3>{say(WORDS.backups)}</h3>
      <BackupList />
    </Dialog>
  );
}
