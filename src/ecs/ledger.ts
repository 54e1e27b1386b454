import { z } from 'zod';
import { amount, keyOf } from '../data/content/language';
import { SOURCES } from '../data/ledger';

const totals = z.partialRecord(keyOf(SOURCES), amount);

/** Coins in and out over time. A stretch in which nothing moved has no page. */
export const ledgerSchema = z.array(z.object({ from: amount, income: totals, spending: totals }));
export type Ledger = z.infer<typeof ledgerSchema>;
