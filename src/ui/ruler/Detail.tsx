import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconId } from '../art';

interface DetailProps {
  icon: IconId;
  title: string;
  /** What kind of thing it is, after the title. */
  kind: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The slip at the foot of a panel that describes whatever is picked above it. */
export function Detail({ icon, title, kind, actions, children }: DetailProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const first = useRef(title);
  // In a low window the slip cannot stay in view, so a new pick scrolls to it.
  useEffect(() => {
    if (title !== first.current) element.current?.scrollIntoView({ block: 'nearest' });
    first.current = title;
  }, [title]);
  return (
    <section ref={element} class="ruler-detail" aria-label={title}>
      <span class="ruler-niche ruler-detail-icon">
        <Icon id={icon} size={52} />
      </span>
      <div class="ruler-detail-head" aria-live="polite">
        <h3>{title}</h3>
        <small class="muted">{kind}</small>
      </div>
      <div class="ruler-detail-text">{children}</div>
      <div class="ruler-detail-actions">{actions}</div>
    </section>
  );
}
