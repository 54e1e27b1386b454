import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { openSession, type Session } from '../../game';
import { keeper } from '../../storage';
import { unseal } from '../../storage/seal';
import { Button, closePanel, Dialog, say, toast } from '../kit';
import { Comparison } from './Comparison';
import { whyOf } from './faults';
import { incoming } from './incoming';
import { useTask } from './useTask';

const WORDS = {
  title: t('导入存档', 'Import a save'),
  refused: t('这份存档收不了', 'This cannot be imported'),
  untouched: t('当前的游戏没有任何改动。', 'The current game is untouched.'),
  passphrase: t('口令', 'Passphrase'),
  unlock: t('启封', 'Unlock'),
  current: t('正在玩的', 'Playing now'),
  offered: t('要导入的', 'To import'),
  backedUp: t(
    '当前的游戏会先收进备份，随时可以恢复。',
    'The current game goes into the backups first, and can be restored.',
  ),
  replace: t('备份并替换', 'Back up and replace'),
  play: t('接着玩这一局', 'Play this game'),
  cancel: t('取消', 'Cancel'),
  done: t('存档已导入。', 'The save is imported.'),
};

function close(): void {
  incoming.value = null;
}

function read(offer: typeof incoming.value): { game?: Session; error?: unknown } {
  if (!offer || 'error' in offer) return { error: offer?.error };
  try {
    return { game: openSession(offer.text) };
  } catch (error) {
    return { error };
  }
}

function Unlock({ text, why }: { text: string; why: string }): JSX.Element {
  const [passphrase, setPassphrase] = useState('');
  const task = useTask();
  const unlock = (): void =>
    task.run(async () => void (incoming.value = { text: await unseal(text, passphrase) }));
  const actions = (
    <Button primary onPress={unlock}>
      {say(WORDS.unlock)}
    </Button>
  );
  return (
    <Dialog title={say(WORDS.title)} onClose={close} actions={actions}>
      <p>{why}</p>
      <label class="saves-field">
        {say(WORDS.passphrase)}
        <input
          type="password"
          autofocus
          autocomplete="off"
          value={passphrase}
          onInput={(event) => setPassphrase(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && unlock()}
        />
      </label>
      {task.outcome}
    </Dialog>
  );
}

function Compare({ game }: { game: Session }): JSX.Element {
  const task = useTask();
  const current = keeper.session.value;
  const games = [
    ...(current ? [{ title: say(WORDS.current), game: current }] : []),
    { title: say(WORDS.offered), game },
  ];
  const accept = (): void =>
    task.run(async () => {
      await keeper.replace(game, 'import');
      close();
      closePanel();
      toast(say(WORDS.done), { tone: 'good' });
    });
  const actions = (
    <>
      <Button primary={current !== null} onPress={close}>
        {say(WORDS.cancel)}
      </Button>
      <Button primary={current === null} onPress={accept}>
        {say(current ? WORDS.replace : WORDS.play)}
      </Button>
    </>
  );
  return (
    <Dialog title={say(WORDS.title)} class="saves-dialog" onClose={close} actions={actions}>
      <Comparison games={games} />
      {current && <p class="muted">{say(WORDS.backedUp)}</p>}
      {task.outcome}
    </Dialog>
  );
}

export function ImportDialog(): JSX.Element {
  const offer = incoming.value;
  const { game, error } = useMemo(() => read(offer), [offer]);
  if (game) return <Compare game={game} />;
  if (offer && 'text' in offer && Object(error).code === 'sealed')
    return <Unlock text={offer.text} why={whyOf(error)} />;
  return (
    <Dialog title={say(WORDS.refused)} onClose={close}>
      <p class="bad saves-outcome" role="alert">
        {whyOf(error)}
      </p>
      <p class="muted">{say(WORDS.untouched)}</p>
    </Dialog>
  );
}
