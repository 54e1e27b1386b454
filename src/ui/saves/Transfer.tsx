import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { Session } from '../../game';
import { keeper } from '../../storage';
import { exportCode } from '../../storage/files';
import { canSeal } from '../../storage/seal';
import { Button, Card, download, say, copyText } from '../kit';
import { EXPORT_FILE, fileName, reminder } from './exporting';
import { FilePicker } from './FilePicker';
import { incoming } from './incoming';
import { useTask } from './useTask';

const WORDS = {
  export: t('导出', 'Export'),
  passphrase: t('口令（可不填）', 'Passphrase (optional)'),
  noReset: t('忘了口令，这份导出就再也打不开。', 'If you forget it, nobody can open this export.'),
  noCipher: t(
    '浏览器只在 HTTPS 或 localhost 上提供加密，所以这里不能加口令。',
    'Browsers offer encryption only over HTTPS or on localhost, so there is no passphrase here.',
  ),
  copy: t('复制存档码', 'Copy a code'),
  code: t('存档码', 'Save code'),
  copied: t('存档码已复制。', 'The code is copied.'),
  copyByHand: t('请选中下面的存档码，自行复制。', 'Select the code below and copy it.'),
  downloaded: t('文件已交给浏览器下载。', 'The file is on its way to your downloads.'),
  import: t('导入', 'Import'),
  paste: t('粘贴存档或存档码', 'Paste a save or a code'),
  read: t('读取', 'Read it'),
  anywhere: t(
    '也可以把文件拖到页面上任何地方。替换之前会先给你比对。',
    'Or drop a file anywhere on the page. You see both games before anything is replaced.',
  ),
};

function Export({ game }: { game: Session | null }): JSX.Element {
  const [passphrase, setPassphrase] = useState('');
  const [code, setCode] = useState('');
  const task = useTask();
  const packed = (): string => keeper.descents.packWith(game)!;
  const toFile = async (): Promise<string> => {
    if (passphrase === '') download(fileName('json'), packed());
    else download(fileName('txt'), await exportCode(packed(), passphrase));
    if (game) reminder.putOff(game);
    return say(WORDS.downloaded);
  };
  const toCode = async (): Promise<string> => {
    const made = await exportCode(packed(), passphrase);
    setCode(made);
    if (game) reminder.putOff(game);
    return say((await copyText(made)) ? WORDS.copied : WORDS.copyByHand);
  };
  return (
    <Card title={say(WORDS.export)}>
      {canSeal() ? (
        <label class="saves-field">
          {say(WORDS.passphrase)}
          <input
            type="password"
            autocomplete="new-password"
            value={passphrase}
            onInput={(event) => setPassphrase(event.currentTarget.value)}
          />
        </label>
      ) : (
        <small class="muted">{say(WORDS.noCipher)}</small>
      )}
      {passphrase !== '' && <small class="muted">{say(WORDS.noReset)}</small>}
      <div class="row">
        <Button look="red" onPress={() => task.run(toFile)}>
          {say(EXPORT_FILE)}
        </Button>
        <Button onPress={() => task.run(toCode)}>{say(WORDS.copy)}</Button>
      </div>
      {task.outcome}
      {code && (
        <textarea
          class="saves-code"
          readOnly
          rows={3}
          aria-label={say(WORDS.code)}
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Card>
  );
}

function Import(): JSX.Element {
  const [text, setText] = useState('');
  return (
    <Card title={say(WORDS.import)}>
      <label class="saves-field">
        {say(WORDS.paste)}
        <textarea
          class="saves-code"
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button onPress={() => (incoming.value = { text })}>{say(WORDS.read)}</Button>
        <FilePicker />
      </div>
      <small class="muted">{say(WORDS.anywhere)}</small>
    </Card>
  );
}

export function Transfer(): JSX.Element {
  const game = keeper.session.value;
  return (
    <>
      {(game ?? keeper.descents.packWith(null)) && <Export game={game} />}
      <Import />
    </>
  );
}
