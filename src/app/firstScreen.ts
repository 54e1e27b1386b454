import { signal } from '@preact/signals';

/** The rules and the picture wait for this, so that they do not share the network with the first screen's few files. */
export const isFirstScreenDrawn = signal(false);

export async function awaitFirstScreen(): Promise<void> {
  // Laying the page out is what makes the browser ask for its fonts.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  isFirstScreenDrawn.value = true;
}
