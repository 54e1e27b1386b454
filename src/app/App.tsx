import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { isStartingOver, lazy, played, route, useBack } from '../ui/kit';
import { whyNotLoaded } from '../ui/kit/loadFailure';
import { Overlays } from '../ui/shell/Overlays';
import { Title } from '../ui/title/Title';
import { isFirstScreenDrawn } from './firstScreen';
import { beginGame, loadedKeeper, loadKeeper, wayBack } from './ownGame';
import { Page } from './Page';

const loadPlayScreen = (): Promise<typeof import('../ui/shell/PlayScreen')> =>
  import('../ui/shell/PlayScreen');
const PlayScreen = lazy(() => loadPlayScreen().then((module) => module.PlayScreen));
const SaveScreens = lazy(() => import('../ui/saves').then((module) => module.SaveScreens));

/** Only a guess, made before the keeper has loaded, at whether the title will be needed. */
function seemsToHaveSave(): boolean {
  try {
    return localStorage.getItem('underworld_game_save') !== null;
  } catch {
    return false;
  }
}

/** A screen that throws hands over to the recovery screen, which can still export the game. */
function Guarded({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [error] = useErrorBoundary((thrown: unknown) => loadedKeeper.peek()?.fail(thrown));
  return error ? null : <>{children}</>;
}

const gameKeys = new WeakMap<object, number>();
let gamesSeen = 0;

/** A different game gets new components, with none of the last one's state. */
function keyOf(game: object): number {
  if (!gameKeys.has(game)) gameKeys.set(game, gamesSeen++);
  return gameKeys.get(game)!;
}

function Home(): JSX.Element {
  const mayLoad = isFirstScreenDrawn.value;
  useLayoutEffect(() => {
    // A failure to load is shown by `SaveScreens`, which needs the same files.
    if (mayLoad) void Promise.allSettled([loadKeeper().then((keeper) => keeper.open()), loadPlayScreen()]);
  }, [mayLoad]);
  const game = played.value;
  const phase = loadedKeeper.value?.phase.value ?? 'opening';
  const showsTitle = game
    ? isStartingOver.value
    : phase === 'empty' || (phase === 'opening' && !seemsToHaveSave());
  const back = showsTitle ? wayBack() : undefined;
  useBack(back);
  return (
    <>
      {showsTitle && (
        <Title onBegin={(character) => beginGame(character).catch(whyNotLoaded)} onBack={back} />
      )}
      {game && !showsTitle && (
        <Guarded key={keyOf(game)}>
          <PlayScreen />
        </Guarded>
      )}
      {mayLoad && <SaveScreens />}
    </>
  );
}

export function App(): JSX.Element {
  return (
    <>
      {route.value.path === '' ? <Home /> : <Page key={route.value.path} />}
      <Overlays />
    </>
  );
}
