import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Badge } from './marks';

export interface TabsProps<Id extends string> {
  /** Names the row for screen readers. */
  label: string;
  tabs: readonly { id: Id; name: string; badge?: number }[];
  current: Id;
  onPick: (id: Id) => void;
  /** The current tab's content. */
  children?: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({
  label,
  tabs,
  current,
  onPick,
  children,
}: TabsProps<Id>): JSX.Element {
  const prefix = useId();

  function step(event: KeyboardEvent): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const at = tabs.findIndex((tab) => tab.id === current);
    const { id } = tabs[(at + STEPS[event.key] + tabs.length) % tabs.length];
    onPick(id);
    document.getElementById(`${prefix}-${id}`)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map(({ id, name, badge = 0 }) => (
          <button
            key={id}
            id={`${prefix}-${id}`}
            type="button"
            class="bare tab"
            role="tab"
            aria-selected={id === current}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onPick(id)}
          >
            {name}
            <Badge count={badge} />
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={`${prefix}-${current}`}>
        {children}
      </div>
    </>
  );
}
