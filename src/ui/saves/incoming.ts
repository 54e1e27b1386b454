import { signal } from '@preact/signals';
import { readSaveFile } from '../../storage/files';

/** What the player has offered for import. Nothing is replaced until they have compared it and agreed. */
export const incoming = signal<{ text: string } | { error: unknown } | null>(null);

const LOOKS_LIKE_SAVE = /playerInfo|UWS?\d\./;
/** Longer than any name, so that pasting one into its field is left alone. */
const SHORTEST_SAVE = 400;

export function offerFile(file: Blob): void {
  readSaveFile(file).then(
    (text) => (incoming.value = { text }),
    (error: unknown) => (incoming.value = { error }),
  );
}

function offer(event: Event, data: DataTransfer | null): void {
  const [file] = data?.files ?? [];
  const text = data?.getData('text/plain') ?? '';
  const isSave = text.length > SHORTEST_SAVE && LOOKS_LIKE_SAVE.test(text);
  if (!file && (!isSave || event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  if (file) offerFile(file);
  else incoming.value = { text };
}

/** Takes a save that is dropped or pasted anywhere on the page. Returns the way to stop. */
export function acceptDropsAndPastes(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  // Otherwise the browser would leave the game to show the dropped file.
  window.addEventListener('dragover', (event) => event.preventDefault(), options);
  window.addEventListener('drop', (event) => offer(event, event.dataTransfer), options);
  window.addEventListener('paste', (event) => offer(event, event.clipboardData), options);
  return () => listening.abort();
}
