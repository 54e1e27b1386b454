import { signal } from '@preact/signals';
import { z } from 'zod';
import type { Store } from '../stores';
import { linkKey } from './key';

/** A state of the game here, by its mark, and the file that holds it, by its checksum. */
const pairSchema = z.object({
  mine: z.string(),
  theirs: z.string(),
  /** Other devices' files that the game came after. */
  replaces: z.array(z.string()).default([]),
});
export type Pair = z.infer<typeof pairSchema>;

/** Kept on the device beside the saves, never in one. */
const linkSchema = z.object({
  address: z.object({ url: z.string(), user: z.string(), secret: z.string() }),
  /** What each side was when they last agreed. No clock takes part in deciding which has changed. */
  agreed: pairSchema.extend({ at: z.number(), etag: z.string().nullish() }).optional(),
  /** Uploads since then, noted before they left. Any of them may have arrived, though no answer came. */
  offered: z.array(pairSchema).default([]),
  honoursConditions: z.boolean().optional(),
});
export type Link = z.infer<typeof linkSchema>;

/** The link of one slot at a time. */
export class LinkStore {
  readonly link = signal<Link | null>(null);
  slot = 0;
  /** Rises whenever the slot or the address changes, so that an exchange can tell that it is out of date. */
  epoch = 0;
  /** With storage full or denied, the link lasts until the page closes. */
  private isStored = true;

  constructor(private readonly local: Store) {}

  /** Reads afresh each time, because another tab may have played and synced meanwhile. */
  async load(slot: number): Promise<void> {
    if (slot === this.slot && !this.isStored) return;
    const before = this.link.peek();
    const stored = await this.local
      .read(linkKey(slot))
      .then((text) => linkSchema.parse(JSON.parse(text!)))
      .catch(() => null);
    if (slot === this.slot && before !== this.link.peek()) return;
    const isSame = JSON.stringify(stored?.address) === JSON.stringify(this.link.peek()?.address);
    if (slot !== this.slot || !isSame) this.epoch++;
    [this.slot, this.isStored, this.link.value] = [slot, true, stored];
  }

  replace(link: Link | null): Promise<void> {
    this.epoch++;
    return this.store(link);
  }

  /** The store has it by the time that this returns, so it may be called as the page closes. */
  amend(change: Partial<Link>): Promise<void> {
    return this.store({ ...this.link.peek()!, ...change });
  }

  private async store(link: Link | null): Promise<void> {
    const key = linkKey(this.slot);
    [this.link.value, this.isStored] = [link, false];
    const written = link ? this.local.write(key, JSON.stringify(link)) : this.local.remove(key);
    this.isStored = await written.then(
      () => true,
      () => false,
    );
  }
}
