import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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
  return (
    <section class="ruler-detail" aria-label={title}>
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

/** What is picked. In a low window the slip cannot stay in view, so every pick scrolls to it. */
export function usePick<Id>(first: Id): [Id, (id: Id) => void] {
  const [pick, setPick] = useState({ id: first, isMade: false });
  useEffect(() => {
    if (pick.isMade) document.querySelector('.ruler-detail')?.scrollIntoView({ block: 'nearest' });
  }, [pick]);
  return [pick.id, (id): void => setPick({ id, isMade: true })];
}
