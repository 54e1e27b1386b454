import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../art';
import { Button, CloseButton } from '../kit';
import { dismiss, toasts, type Toast } from '../kit/notices';
import { modalCount } from '../kit/primary';
import { onResize } from '../kit/sizes';

const isPlaying = signal(false);

function Slip({ toast: { id, text, tone = 'plain', icon, action } }: { toast: Toast }): JSX.Element {
  return (
    <div class={`toast inked toast-${tone}`}>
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
  );
}

/** During play the toasts take their place among the other notices. They must come last there. */
export function ToastsInPlay(): JSX.Element {
  useLayoutEffect(() => {
    isPlaying.value = true;
    return (): void => void (isPlaying.value = false);
  }, []);
  return <>{modalCount.value === 0 && toasts.value.map((toast) => <Slip key={toast.id} toast={toast} />)}</>;
}

/** A dialog or a page draws back from it by `--toast-height`. */
function Footnote({ toast }: { toast: Toast }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [note, { style }] = [host.current!, document.documentElement];
    const measure = (): void => style.setProperty('--toast-height', `${note.offsetHeight}px`);
    note.showPopover?.();
    measure();
    const stop = onResize([note], measure);
    window.addEventListener('resize', measure);
    return (): void => {
      stop();
      window.removeEventListener('resize', measure);
      style.removeProperty('--toast-height');
    };
  }, []);
  return (
    <div ref={host} class="toast-foot" popover="manual">
      <Slip key={toast.id} toast={toast} />
    </div>
  );
}

/** Under a dialog, and on any other page, the latest toast lies along the foot of the window. */
export function ToastAtFoot(): JSX.Element | null {
  const latest = toasts.value.at(-1);
  if (!latest || (isPlaying.value && modalCount.value === 0)) return null;
  // A new popover lies above any dialog that has opened since the last.
  return <Footnote key={modalCount.value} toast={latest} />;
}
