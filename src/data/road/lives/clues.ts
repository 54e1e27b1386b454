import { t } from '../../text';
import type { Clue, Life } from '../types';

/** A life as its trait's file holds it. */
export type Biography = Omit<Life, 'trait'>;

export const well = (zh: string, en: string): Clue => ({ text: t(zh, en), leans: 'good' });
export const ill = (zh: string, en: string): Clue => ({ text: t(zh, en), leans: 'wicked' });
