import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { t, type Text } from '../data/text';
import { Button, lazy, route, say } from '../ui/kit';

/** Whole pages, by their path after `#/`. */
const PAGES = new Map([
  ['lab', lazy(() => import('../ui/lab/Lab').then((module) => module.Lab))],
  ['descent', lazy(() => import('../ui/descent/Descent').then((module) => module.Descent))],
  ['daily', lazy(() => import('../ui/daily/Daily').then((module) => module.Daily))],
  ['watch', lazy(() => import('../ui/watch/Watch').then((module) => module.Watch))],
]);

function DeadEnd({ why }: { why: Text }): JSX.Element {
  return (
    <main class="paper stack load-failure">
      <h1>{say(t('此路不通', 'No way through'))}</h1>
      <p>{say(why)}</p>
      <Button primary onPress={() => (location.hash = '#/')}>
        {say(t('回到游戏', 'Back to the game'))}
      </Button>
    </main>
  );
}

/** Any page but the game's own. */
export function Page(): JSX.Element {
  const [error] = useErrorBoundary((thrown: unknown) => reportError(thrown));
  const Found = PAGES.get(route.value.path);
  if (error)
    return (
      <DeadEnd
        why={t('这一页出了错。你的存档没有受影响。', 'This page has failed. Your save is untouched.')}
      />
    );
  return Found ? (
    <Found />
  ) : (
    <DeadEnd why={t('地府里没有这个地址。', 'The underworld has no such address.')} />
  );
}
