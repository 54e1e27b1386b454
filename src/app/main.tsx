import { render } from 'preact';
import 'virtual:fonts.css';
import '../ui/kit/styles/index.css';
import { listenToKeys } from '../ui/shell/keys';
import { App } from './App';
import { followPreferences } from './document';
import { exposeHandle } from './handle';
import { startLoop } from './loop';
import { offerUpdates } from './ownGame';
import { loadPicture } from './picture';

followPreferences();
listenToKeys();
exposeHandle();
render(<App />, document.getElementById('interface')!);
startLoop();
void loadPicture(document.getElementById('world')!);
offerUpdates();
