import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { Button, route, say } from '../kit';
import { FEATURES } from './features';

const PAGES = new Map(FEATURES.flatMap((feature) => Object.entries(feature.pages ?? {})));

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
