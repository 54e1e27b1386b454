import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../data/text';
import { Icon } from '../art';
import { Button, CloseButton, Dialog, lazy, preferences, route, say, sheet } from '../kit';
import { dismiss, toasts } from '../kit/notices';
import { question } from '../kit/questions';
import './overlays.css';

const SHEETS = {
  menu: lazy(() => import('./Menu').then((module) => module.Menu)),
  settings: lazy(() => import('../settings/Settings').then((module) => module.Settings)),
  keys: lazy(() => import('./KeyList').then((module) => module.KeyList)),
  saves: lazy(() => import('./LoadSave').then((module) => module.LoadSave)),
};
const Profiling = lazy(() => import('../profiler/Profiling').then((module) => module.Profiling));

function Toasts(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const shown = toasts.value;
  // Showing the popover again lifts it above any dialog that has opened since.
  useLayoutEffect(() => {
    host.current?.togglePopover?.(false);
    host.current?.togglePopover?.(shown.length > 0);
  }, [shown]);

  return (
    <div ref={host} class="toasts" popover="manual">
      {shown.map(({ id, text, tone = 'plain', icon, action }) => (
        <div key={id} class={`toast inked toast-${tone}`}>
          {icon && <Icon id={icon} size={26} />}
          <span>{text}</span>
          {action && (
            <>
              <Button
                small
                look="red"
                onPress={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </Button>
              <CloseButton onPress={() => dismiss(id)} />
            </>
          )}
        </div>
      ))}
    </div>
  );
}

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
      {Sheet && <Sheet />}
      <Question />
      <Toasts />
    </>
  );
}
