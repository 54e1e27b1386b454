import { signal } from '@preact/signals';

/** Whether the waiting offer is on the table. */
export const isOfferShown = signal(false);

/** The number of the offer whose work has been carried to the workbench. The next one is dealt on the way back. */
export const offerAtWorkbench = signal<number | null>(null);
