import { SLOTS } from '../save/meta';
import { glanceAt, glanceInto, type Glance } from './glance';
import type { Keeper } from './keeper';

export interface Slot {
  slot: number;
  isCurrent: boolean;
  isEmpty: boolean;
  /** Null for an empty slot, and for a game that cannot be read. */
  glance: Glance | null;
}

/** Rejects with a `StoreError` if the database cannot be read. */
export function listSlots({ vault, session }: Keeper): Promise<Slot[]> {
  return Promise.all(
    SLOTS.map(async (slot) => {
      const isCurrent = slot === vault.slot;
      const playing = isCurrent && session.peek();
      if (playing) return { slot, isCurrent, isEmpty: false, glance: glanceAt(playing) };
      const text = await vault.readSlot(slot);
      return { slot, isCurrent, isEmpty: text === null, glance: text === null ? null : glanceInto(text) };
    }),
  );
}
