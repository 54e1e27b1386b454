import type { ComponentChildren, JSX } from 'preact';

export type Colour = 'red' | 'jade' | 'gold' | 'blue' | 'plum';

interface MeterProps {
  /** Names it for screen readers. */
  label: string;
  value: number;
  max: number;
  colour?: Colour;
  class?: string;
}

export function Meter({ label, value, max, colour = 'gold', class: extra = '' }: MeterProps): JSX.Element {
  const shown = Math.max(0, Math.min(value, max));
  return (
    <span
      class={`meter ${extra}`}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={shown}
    >
      <span style={{ background: `var(--${colour})`, width: `${max > 0 ? (100 * shown) / max : 0}%` }} />
    </span>
  );
}

/** A red stamp, which lands as it mounts. Its size follows the font size. */
export function Stamp({
  children,
  class: extra = '',
}: {
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  return <span class={`stamp ${extra}`}>{children}</span>;
}

export function Badge({ count }: { count: number }): JSX.Element | null {
  return count > 0 ? <span class="badge">{count > 9 ? '9+' : count}</span> : null;
}

interface CardProps {
  title?: string;
  /** Before the title: an icon or a portrait. */
  picture?: ComponentChildren;
  /** At the far end of the title's line. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A slip of paper inside a panel or a dialog. */
export function Card({ title, picture, aside, class: extra = '', children }: CardProps): JSX.Element {
  return (
    <section class={`card stack ${extra}`}>
      {title && (
        <div class="card-head">
          {picture}
          <h3>{title}</h3>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}
