import { lazy } from '../kit';

export { SaveMark } from './SaveMark';
export { SaveScreens } from './SaveScreens';

export const SavesPanel = lazy(() => import('./SavesPanel').then((module) => module.SavesPanel));
