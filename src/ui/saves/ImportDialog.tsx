import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { unpack, type Parcel } from '../../storage/parcel';
import { unseal } from '../../storage/seal';
import { Button, closePanel, closeSheet, Dialog, say, toast } from '../kit';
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
  descent: t(
    '闯十八层：到了第 {floor} 层，另有 {runs} 条战绩。',
    'A Long Descent, on floor {floor}, and a record of {runs}.',
  ),
  apart: t(
    '它另存一处，不碰故事的存档；这里原有的那一趟会收进备份。',
    'It is kept apart from the story’s game. Any descent that is here now goes into the backups.',
  ),
  take: t('导入', 'Import it'),
  done: t('存档已导入。', 'The save is imported.'),
};

function close(): void {
  incoming.value = null;
}

function read(offer: typeof incoming.value): { parcel?: Parcel; error?: unknown } {
  if (!offer || 'error' in offer) return { error: offer?.error };
  try {
    return { parcel: unpack(offer.text) };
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

function DescentNote({ parcel: { descent, runs } }: { parcel: Parcel }): JSX.Element | null {
  return (
    descent && (
      <p>{`${say(WORDS.descent, { floor: descent.view().floor!, runs: runs.length })} ${say(WORDS.apart)}`}</p>
    )
  );
}

/** A Long Descent with no story beside it. */
function LoneDescent({ parcel }: { parcel: Parcel }): JSX.Element {
  const task = useTask();
  const accept = (): void =>
    task.run(async () => {
      await keeper.receive(parcel);
      close();
      closeSheet();
      location.hash = '#/descent';
    });
  const actions = (
    <Button primary onPress={accept}>
      {say(WORDS.take)}
    </Button>
  );
  return (
    <Dialog title={say(WORDS.title)} onClose={close} actions={actions}>
      <DescentNote parcel={parcel} />
      {task.outcome}
    </Dialog>
  );
}

function Compare({ game, parcel }: { game: Session; parcel: Parcel }): JSX.Element {
  const task = useTask();
  const current = keeper.session.value;
  const games = [
    ...(current ? [{ title: say(WORDS.current), game: current }] : []),
    { title: say(WORDS.offered), game },
  ];
  const accept = (): void =>
    task.run(async () => {
      await keeper.receive(parcel);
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
      <DescentNote parcel={parcel} />
      {current && <p class="muted">{say(WORDS.backedUp)}</p>}
      {task.outcome}
    </Dialog>
  );
}

export function ImportDialog(): JSX.Element {
  const offer = incoming.value;
  const { parcel, error } = useMemo(() => read(offer), [offer]);
  if (parcel)
    return parcel.story ? <Compare game={parcel.story} parcel={parcel} /> : <LoneDescent parcel={parcel} />;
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
