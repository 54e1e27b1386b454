import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whyOf } from './faults';

interface Task {
  isBusy: boolean;
  hasFailed: boolean;
  /** Runs one thing at a time. What it returns is shown as good news, and what it throws as bad. */
  run(work: () => Promise<string | void>): void;
  clear: () => void;
  /** The line that shows how it went. */
  outcome: JSX.Element;
}

export function useTask(): Task {
  const [state, setState] = useState<{ isBusy?: boolean; good?: string | void; bad?: string }>({});
  const { isBusy = false, good, bad } = state;
  return {
    isBusy,
    hasFailed: bad !== undefined,
    run(work): void {
      if (isBusy) return;
      setState({ isBusy: true });
      work().then(
        (news) => setState({ good: news }),
        (error: unknown) => setState({ bad: whyOf(error) }),
      );
    },
    clear: () => setState({}),
    outcome: (
      <p class={`saves-outcome ${bad ? 'bad' : 'good'}`} role="status">
        {bad ?? (good || '')}
      </p>
    ),
  };
}
