import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, Dialog, say } from '../kit';
import { Comparison } from './Comparison';
import type { Conflict } from './conflict';

const WORDS = {
  title: t('两本账对不上', 'Two registers disagree'),
  body: t(
    '这台设备和服务器上都有新的进度。留下哪一份？另一份会收进备份。',
    'This device and the server have both moved on. Which do you keep? The other goes into the backups.',
  ),
  mine: t('这台设备', 'This device'),
  theirs: t('服务器', 'The server'),
  keepMine: t('留这台设备的', 'Keep this device’s'),
  keepTheirs: t('留服务器上的', 'Keep the server’s'),
  later: t('以后再说', 'Decide later'),
};

export function ConflictDialog({ mine, theirs, answer }: Conflict): JSX.Element {
  const actions = (
    <>
      <Button onPress={() => answer('mine')}>{say(WORDS.keepMine)}</Button>
      <Button onPress={() => answer('theirs')}>{say(WORDS.keepTheirs)}</Button>
      <Button primary onPress={() => answer(null)}>
        {say(WORDS.later)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.title)} class="saves-dialog" onClose={() => answer(null)} actions={actions}>
      <p>{say(WORDS.body)}</p>
      <Comparison
        games={[
          { title: say(WORDS.mine), glance: mine },
          { title: say(WORDS.theirs), glance: theirs },
        ]}
      />
    </Dialog>
  );
}
