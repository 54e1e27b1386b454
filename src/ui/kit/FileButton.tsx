import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './Button';

interface FileButtonProps extends Omit<ButtonProps, 'onPress' | 'choice'> {
  accept?: string;
  onFile: (file: File) => void;
}

/** The browser's own picker speaks the browser's language and not the game's, so a button stands in for it. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const [file] = input.current!.files ?? [];
    if (file) onFile(file);
    // Otherwise picking the same file again would do nothing.
    input.current!.value = '';
  }
  return (
    <>
      <Button {...button} onPress={() => input.current!.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
