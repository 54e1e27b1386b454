import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../kit';
import { readSum } from './sum';

export interface Sum {
  text: string;
  /** Zero while the text is not a sum of coins; `problem` then says why. */
  coins: number;
  problem: string | false;
  type(text: string | null): void;
}

/** A sum that follows `suggested` until the player types one. */
export function useSum(suggested: number): Sum {
  const [typed, type] = useState<string | null>(null);
  const text = typed ?? String(suggested);
  const read = readSum(text);
  return 'coins' in read
    ? { text, coins: read.coins, problem: false, type }
    : { text, coins: 0, problem: say(read.problem), type };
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
