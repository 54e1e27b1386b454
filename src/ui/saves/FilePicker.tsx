import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../data/text';
import { Button, say } from '../kit';
import { offerFile } from './incoming';

const PICK = t('导入文件', 'Import a file');

export function FilePicker(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const [file] = input.current!.files ?? [];
    if (file) offerFile(file);
    // Otherwise picking the same file again would do nothing.
    input.current!.value = '';
  }
  return (
    <>
      <Button onPress={() => input.current!.click()}>{say(PICK)}</Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
