import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { Button } from './Button';
import { say } from './language';
import { whyNotLoaded } from './loadFailure';

const RESCUE = t('取回存档', 'Rescue the save');
const RETRY = t('重新载入', 'Reload');

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const state = signal<{ Loaded: ComponentType<Props> } | { why: Text } | 'loading'>('loading');
  let hasStarted = false;

  return function Lazy(props: Props): JSX.Element | null {
    if (!hasStarted) {
      hasStarted = true;
      load().then(
        (Loaded) => (state.value = { Loaded }),
        async (error: unknown) => (state.value = { why: await whyNotLoaded(error) }),
      );
    }
    if (state.value === 'loading') return null;
    if ('Loaded' in state.value) return <state.value.Loaded {...props} />;
    // A browser remembers a module that failed, so only a reload tries again.
    return (
      <div class="paper stack load-failure" role="alert">
        <p>{say(state.value.why)}</p>
        <Button primary="fallback" onPress={() => location.reload()}>
          {say(RETRY)}
        </Button>
        <a href="rescue.html">{say(RESCUE)}</a>
      </div>
    );
  };
}
