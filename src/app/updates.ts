import { isHostUp } from '../ui/kit/loadFailure';

interface UpdateOptions {
  /** Resolves to true once nothing would be lost by reloading. */
  save: () => Promise<boolean>;
  /** A new version is ready. `accept` resolves to false, and stays on this version, if saving fails. */
  onOffer: (accept: () => Promise<boolean>) => void;
}

/** The worker downloads the whole game, so it waits until the first screen has had the network to itself. */
const REGISTER_AFTER_MS = 4000;
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Makes the game playable offline, and offers each new version once the whole of it has been downloaded. */
export function watchForUpdates({ save, onOffer }: UpdateOptions): void {
  const afterSaving = (action: () => void) => async (): Promise<boolean> => {
    const isSaved = await save().catch(() => false);
    if (isSaved) action();
    return isSaved;
  };
  const reload = afterSaving(() => location.reload());

  // Plain HTTP on a home network has no service workers. There, a lazy file that has gone is the sign of a new version.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) {
    // Reloading while the host is away would leave the browser's error page.
    window.addEventListener(
      'vite:preloadError',
      () => void isHostUp().then((isUp) => isUp && onOffer(reload)),
    );
    return;
  }

  const workers = navigator.serviceWorker;
  let isControlled = workers.controller !== null;
  // This or another tab accepted. The old version's files are gone, so every tab must follow.
  workers.addEventListener('controllerchange', () => {
    if (isControlled) void reload().then((isDone) => isDone || onOffer(reload));
    isControlled = true;
  });

  const follow = (registration: ServiceWorkerRegistration): void => {
    const takeOver = afterSaving(() => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }));
    const offerIfWaiting = (): void => {
      const [{ waiting }, { controller }] = [registration, workers];
      // A busy WebKit shows the very first worker as the controller before it has told of that one's wait.
      if (waiting && controller && waiting !== controller) onOffer(takeOver);
    };
    const watchInstall = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);
    registration.addEventListener('updatefound', watchInstall);
    watchInstall();
    offerIfWaiting();
    setInterval(() => registration.update().catch(playOnline), CHECK_EVERY_MS);
  };
  setTimeout(
    () => workers.register('./sw.js').then(follow).catch(playOnline),
    isControlled ? 0 : REGISTER_AFTER_MS,
  );
}

/** Being offline, or a browser that refuses workers, is no fault: the game goes on as it is. */
function playOnline(): void {}
