import type { JSX } from 'preact';
import { t } from '../../data/text';
import { isInspecting } from '../inspector/opening';
import { Button, Dialog, lazy, preferences, route, say, session, sheet } from '../kit';
import { question } from '../kit/questions';
import { ToastAtFoot } from './Toasts';
import './overlays.css';

const SHEETS = {
  menu: lazy(() => import('./Menu').then((module) => module.Menu)),
  settings: lazy(() => import('../settings/Settings').then((module) => module.Settings)),
  keys: lazy(() => import('./KeyList').then((module) => module.KeyList)),
  packs: lazy(() => import('../packs/Packs').then((module) => module.Packs)),
  saves: lazy(() => import('./LoadSave').then((module) => module.LoadSave)),
};
const Profiling = lazy(() => import('../profiler/Profiling').then((module) => module.Profiling));
const Inspector = lazy(() => import('../inspector/Inspector').then((module) => module.Inspector));

function Question(): JSX.Element | null {
  if (!question.value) return null;
  const { title, body, yes = say(t('确定', 'Confirm')), danger, answer } = question.value;
  const actions = (
    <>
      <Button primary={danger} onPress={() => answer(false)}>
        {say(t('取消', 'Cancel'))}
      </Button>
      <Button primary={!danger} onPress={() => answer(true)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => answer(false)} actions={actions}>
      {typeof body === 'string' ? <p>{body}</p> : body}
    </Dialog>
  );
}

/** What can appear over any page. */
export function Overlays(): JSX.Element {
  const Sheet = sheet.value && SHEETS[sheet.value];
  return (
    <>
      {preferences.value.profiler && route.value.path !== 'lab' && <Profiling />}
      {isInspecting.value && route.value.path !== 'lab' && session.value && (
        <Inspector game={session.value} />
      )}
      {Sheet && <Sheet />}
      <Question />
      <ToastAtFoot />
    </>
  );
}
