import type { JSX } from 'preact';
import { t } from '../../data/text';
import { say } from '../kit';

const SEED = t('种子', 'Seed');

/** It holds whatever was typed, so that the reader of the terms can say what is wrong with it. */
export function SeedField({
  value,
  onChange,
}: {
  value: string;
  onChange: (typed: string) => void;
}): JSX.Element {
  return (
    <label class="row">
      {say(SEED)}
      <input
        type="text"
        class="watch-seed"
        inputMode="numeric"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
