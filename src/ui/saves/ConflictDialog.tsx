import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, Dialog, say } from '../kit';
import { Comparison } from './Comparison';
import type { Conflict } from './conflict';
import { askToDisconnect } from './syncing';

const WORDS = {
  title: t('两本账对不上', 'Two registers disagree'),
  bothMoved: t(
    '这台设备和服务器上都有新的进度。留下哪一份？另一份会收进备份。',
    'This device and the server have both moved on. Which do you keep? The other goes into the backups.',
  ),
  otherGame: t(
    '这两份不是同一局：有一边开了新局，或者导入、恢复过存档。留下哪一份？另一份会收进备份。',
    'These are different games: one was begun, imported or restored in the other’s place. Which do you keep? The other goes into the backups.',
  ),
  keepBoth: t('都留着，不再同步', 'Keep both, and stop syncing'),
  mine: t('这台设备', 'This device'),
  theirs: t('服务器', 'The server'),
  keepMine: t('留这台设备的', 'Keep this device’s'),
  keepTheirs: t('留服务器上的', 'Keep the server’s'),
  later: t('以后再说', 'Decide later'),
};

export function ConflictDialog({ mine, theirs, dispute, answer, disconnect }: Conflict): JSX.Element {
  const actions = (
    <>
      <Button onPress={() => answer('mine')}>{say(WORDS.keepMine)}</Button>
      <Button onPress={() => answer('theirs')}>{say(WORDS.keepTheirs)}</Button>
      {dispute === 'otherGame' && (
        <Button ask={askToDisconnect()} onPress={disconnect}>
          {say(WORDS.keepBoth)}
        </Button>
      )}
      <Button primary onPress={() => answer(null)}>
        {say(WORDS.later)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.title)} class="saves-dialog" onClose={() => answer(null)} actions={actions}>
      <p>{say(WORDS[dispute])}</p>
      <Comparison
        games={[
          { title: say(WORDS.mine), game: mine },
          { title: say(WORDS.theirs), game: theirs },
        ]}
      />
    </Dialog>
  );
}
