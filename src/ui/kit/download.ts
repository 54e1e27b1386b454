/** Long enough for any browser to have begun reading it. */
const KEEP_MS = 60_000;

/** Hands the player a file. A text is written in UTF-8. */
export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
