// Back closes what is on top: a dialog, a panel, a bot being watched. Each such layer has an entry in the history.
// Taking an entry out again would race with links, so one that has outlived its layer is reused, or stepped over.
import { useLayoutEffect, useRef } from 'preact/hooks';

const layers: { current?: () => void }[] = [];

/** How many layers the history's current entry stands for. An entry that a link has just made does not say. */
function depth(): number | undefined {
  return (history.state as { layers?: number } | null)?.layers;
}

function place(): { layers: number; hash: string } {
  return { layers: depth() ?? 0, hash: location.hash };
}

let here = place();

function addEntries(): void {
  if (depth() === undefined) history.replaceState({ layers: 0 }, '');
  for (let next = depth()! + 1; next <= layers.length; next++) history.pushState({ layers: next }, '');
  here = place();
}

window.addEventListener('popstate', () => {
  const left = here;
  here = place();
  if (depth() === undefined || here.hash !== left.hash || here.layers >= left.layers) return;
  if (here.layers >= layers.length) return history.back();
  layers.at(-1)!.current?.();
  // The layer may have stayed, to ask a question first.
  setTimeout(addEntries);
});

/** While the caller is mounted and on top, Back calls `close` instead of leaving the page. */
export function useBack(close: (() => void) | undefined): void {
  const layer = useRef(close);
  layer.current = close;
  useLayoutEffect(() => {
    if (!close) return undefined;
    layers.push(layer);
    addEntries();
    return (): void => void layers.splice(layers.indexOf(layer), 1);
  }, [Boolean(close)]);
}
