/** Long enough for any browser to have begun reading it. */
const KEEP_MS = 60_000;

/** Hands the player a text as a file, in UTF-8. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
