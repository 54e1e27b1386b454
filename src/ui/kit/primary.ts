// Many buttons may claim to be the next step. This decides which one is, and marks it `data-primary`.
import { signal } from '@preact/signals';

/** A stronger claim wins. A panel's beats the road's, and a fallback wins only where nothing else claims. */
const STRENGTH = { fallback: 0, step: 1, inPanel: 2, urgent: 4 };

export type Claim = 'fallback' | 'step' | 'urgent';

const claims = new Map<HTMLElement, Claim>();
const modals: HTMLElement[] = [];
let winner: HTMLElement | undefined;

export const modalCount = signal(0);

export function topModal(): HTMLElement | undefined {
  return modals.at(-1);
}

export function primaryButton(): HTMLElement | undefined {
  return winner;
}

/** The visible button that has this hotkey, in the dialog on top if there is one. */
export function buttonFor(hotkey: string): HTMLElement | undefined {
  const buttons = (topModal() ?? document).querySelectorAll<HTMLElement>('[data-hotkey]');
  return [...buttons].find((button) => button.dataset.hotkey === hotkey && button.offsetParent);
}

function settle(): void {
  let best: HTMLElement | undefined;
  let strongest = -1;
  for (const [button, claim] of claims) {
    if ((button.closest('dialog') ?? undefined) !== topModal()) continue;
    const strength = STRENGTH[claim] + (button.closest('.side-panel') ? STRENGTH.inPanel : 0);
    if (strength >= strongest) [best, strongest] = [button, strength];
  }
  if (best === winner) return;
  winner?.removeAttribute('data-primary');
  best?.setAttribute('data-primary', '');
  winner = best;
}

/** Returns the way to withdraw the claim. */
export function claimPrimary(button: HTMLElement, claim: Claim): () => void {
  claims.set(button, claim);
  settle();
  return () => {
    claims.delete(button);
    settle();
  };
}

/** While a modal is on top, only the buttons inside it can win. */
export function enterModal(modal: HTMLElement): () => void {
  modalCount.value = modals.push(modal);
  settle();
  return () => {
    modals.splice(modals.indexOf(modal), 1);
    modalCount.value = modals.length;
    settle();
  };
}
