import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Text } from '../../data/text';
import type { Reading } from '../../lab/settings';
import { say } from '../kit';

interface NumberFieldProps<Value> {
  label: string;
  value: Value;
  read: (typed: string) => Reading<Value>;
  onChange: (value: Value) => void;
}

/** Takes effect on Enter or on leaving it. What is wrong stays in the field, with the reason under it. */
export function NumberField<Value extends number | undefined>({
  label,
  value,
  read,
  onChange,
}: NumberFieldProps<Value>): JSX.Element {
  const [draft, setDraft] = useState<{ typed: string; problem?: Text } | null>(null);
  const note = useId();
  useEffect(() => setDraft(null), [value]);

  function commit(typed: string): void {
    const reading = read(typed);
    setDraft(reading.problem ? { typed, problem: reading.problem } : null);
    if (!reading.problem) onChange(reading.value);
  }

  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          value={draft?.typed ?? String(value ?? '')}
          aria-invalid={draft?.problem !== undefined}
          aria-describedby={note}
          onInput={(event) => setDraft({ ...draft, typed: event.currentTarget.value })}
          onChange={(event) => commit(event.currentTarget.value)}
        />
      </label>
      <small id={note} class="reason" role="alert">
        {draft?.problem && say(draft.problem)}
      </small>
    </div>
  );
}
