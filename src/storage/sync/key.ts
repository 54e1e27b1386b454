/** Where a slot's sync address and secret are kept, in localStorage. */
export function linkKey(slot: number): string {
  return `underworld_sync_${slot}`;
}
