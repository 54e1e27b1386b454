import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, route, say } from '../kit';
import { FEATURES } from './features';

const PAGES = new Map(FEATURES.flatMap((feature) => Object.entries(feature.pages ?? {})));

/** Any page but the game's own. */
export function Page(): JSX.Element {
  const Found = PAGES.get(route.value.path);
  if (Found) return <Found />;
  return (
    <main class="paper stack load-failure">
      <h1>{say(t('此路不通', 'No such road'))}</h1>
      <p>{say(t('地府里没有这个地址。', 'The underworld has no such address.'))}</p>
      <Button primary onPress={() => (location.hash = '#/')}>
        {say(t('回到游戏', 'Back to the game'))}
      </Button>
    </main>
  );
}
