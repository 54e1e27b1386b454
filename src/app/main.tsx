import './contentPolicy';
import { render } from 'preact';
import 'virtual:fonts.css';
import '../ui/kit/styles/index.css';
import { dropEchoes } from '../ui/kit/presses';
import { listenToKeys } from '../ui/shell/keys';
import './notStarted.css';
import { App } from './App';
import { followPreferences } from './document';
import { awaitFirstScreen } from './firstScreen';
import { exposeHandle } from './handle';
import { followLanguage } from './language';
import { startLoop } from './loop';
import { awaitOwnGame, offerUpdates } from './ownGame';
import { loadPicture } from './picture';
import { loadSoundOnFirstPress } from './speaker';

followPreferences();
dropEchoes();
listenToKeys();
// A browser tells of a pad at its first press.
window.addEventListener(
  'gamepadconnected',
  () => void import('../ui/gamepad/listen').then((module) => module.listenToPads()),
  { once: true },
);
exposeHandle();
loadSoundOnFirstPress();
document.getElementById('not-started')?.remove();
followLanguage(() => {
  render(<App />, document.getElementById('interface')!);
  startLoop();
  // Painting the world keeps a slow device busy, so the save is read first.
  void awaitFirstScreen()
    .then(awaitOwnGame)
    .then(() => loadPicture(document.getElementById('world')!));
  offerUpdates();
});
