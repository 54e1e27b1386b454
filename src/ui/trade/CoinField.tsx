import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_AMOUNT } from '../../data/ruler/growth';
import { t } from '../../data/text';
import { say } from '../kit';

const NOT_WHOLE = t('请写一个整数。', 'Write a whole number.');

export interface Sum {
  text: string;
  /** Zero while the text is not a sum of coins; `problem` then says why. */
  coins: number;
  problem: string | false;
  type(text: string | null): void;
}

/** A sum that follows `suggested` until the player types one. Separators and full-width digits are accepted. */
export function useSum(suggested: number): Sum {
  const [typed, type] = useState<string | null>(null);
  const text = typed ?? String(suggested);
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  const isSum = /^\d+$/.test(digits) && Number(digits) <= MAX_AMOUNT;
  return { text, coins: isSum ? Number(digits) : 0, problem: !isSum && say(NOT_WHOLE), type };
}

export function CoinField({ label, sum }: { label: string; sum: Sum }): JSX.Element {
  return (
    <input
      class="trade-coins"
      type="text"
      inputMode="numeric"
      maxLength={20}
      aria-label={label}
      aria-invalid={sum.problem !== false}
      value={sum.text}
      onInput={(event) => sum.type(event.currentTarget.value)}
    />
  );
}
