import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../data/text';
import { useBack } from './back';
import { Button, type ButtonProps } from './Button';
import { say } from './language';
import { enterModal, primaryButton } from './primary';

export interface DialogProps {
  title: string;
  /** Without it, the dialog has no close button and ignores Escape and Back. */
  onClose?: () => void;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  wide?: boolean;
  /** No paper, title or close button: the caller draws everything, a primary button included. */
  bare?: boolean;
  class?: string;
  children?: ComponentChildren;
}

const CLOSE = t('关闭', 'Close');

export function CloseButton(props: ButtonProps): JSX.Element {
  return (
    <Button look="bare" class="close" aria-label={say(CLOSE)} {...props}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M4 3.5Q11 9 16.5 16.5M16 3.5Q9 10 3.5 16.5" />
      </svg>
    </Button>
  );
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({
  title,
  onClose,
  actions,
  wide,
  bare,
  class: extra = '',
  children,
}: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useBack(onClose);
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    const leave = enterModal(dialog);
    // Space must press the primary button, so focus cannot rest on another one.
    if (!dialog.querySelector('[autofocus]')) (primaryButton() ?? dialog).focus({ preventScroll: true });
    return (): void => {
      dialog.close();
      leave();
    };
  }, []);

  function cancel(event: Event): void {
    // A file picker's own `cancel` bubbles.
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose?.();
  }

  // A browser closes a dialog on the second Escape whatever the page says.
  function reopen(): void {
    if (element.current?.isConnected && !element.current.open) element.current.showModal();
  }

  const classes = bare ? `dialog-bare ${extra}` : `dialog paper ornate ${wide ? 'dialog-wide' : ''} ${extra}`;
  return (
    <dialog ref={element} class={classes} aria-label={title} tabIndex={-1} onCancel={cancel} onClose={reopen}>
      {bare ? (
        children
      ) : (
        <>
          <header class="sheet-head">
            <h2>{title}</h2>
            {onClose && <CloseButton primary="fallback" onPress={onClose} />}
          </header>
          <div class="sheet-body stack" tabIndex={0}>
            {children}
          </div>
          {actions && <footer class="dialog-actions">{actions}</footer>}
        </>
      )}
    </dialog>
  );
}
