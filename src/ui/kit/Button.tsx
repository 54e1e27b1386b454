import type { AriaAttributes, ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { confirm, type Question } from './questions';
import { keyFor } from './bindings';
import { toast } from './notices';
import { preferences } from './preferences';
import { claimPrimary, primaryButton, type Claim } from './primary';
import type { Choice } from '../../game';
import { reason, send } from './views';

export interface ButtonProps extends AriaAttributes {
  /** Sends its command, or shows why it is refused. */
  choice?: Choice;
  /** Runs on a press; with a choice, after the command has succeeded. */
  onPress?: () => void;
  /** Asks this first. */
  ask?: Question;
  /** A string is shown as the reason. */
  disabled?: boolean | string;
  /** Claims to be the next step. */
  primary?: boolean | Claim;
  /** `bare` has no look of its own, for a card or a tile that is a button. */
  look?: 'plain' | 'red' | 'quiet' | 'bare';
  small?: boolean;
  /** Where there is no room for the reason: a press still shows it, and screen readers still read it. */
  hideReason?: boolean;
  /** The key that presses it until the player rebinds it, as `KeyboardEvent.key` in lower case. */
  hotkey?: string;
  class?: string;
  title?: string;
  children?: ComponentChildren;
  [data: `data-${string}`]: string | number | boolean | undefined;
}

/**
 * After a click, Space goes back to meaning the next step. After a key, the focus follows the next step
 * if it was on it, or if its button has vanished and would drop it at the top of the page.
 */
function passFocusOn(button: HTMLElement, event: MouseEvent): void {
  if (document.activeElement !== button) return;
  if (event.detail > 0) return button.blur();
  const resting = button === primaryButton() ? [document.body, button] : [document.body];
  setTimeout(() => resting.some((each) => each === document.activeElement) && primaryButton()?.focus());
}

export function Button(props: ButtonProps): JSX.Element {
  const {
    choice,
    onPress,
    ask,
    disabled,
    primary,
    look = 'plain',
    small,
    hideReason,
    hotkey,
    class: extra = '',
    children,
    ...attributes
  } = props;
  const element = useRef<HTMLButtonElement>(null);
  const why = typeof disabled !== 'string' && choice?.refusal ? reason(choice.refusal) : disabled;
  const claim = primary && !why && (primary === true ? 'step' : primary);
  useLayoutEffect(
    () => (claim && element.current ? claimPrimary(element.current, claim) : undefined),
    [claim],
  );

  function act(): void {
    if (!choice || send(choice.command)) onPress?.();
  }

  function press(event: MouseEvent): void {
    if (element.current) passFocusOn(element.current, event);
    if (typeof why === 'string' && why) toast(why, { tone: 'warning' });
    if (why) return;
    if (ask) void confirm(ask).then((isAgreed) => isAgreed && act());
    else act();
  }

  // `aria-disabled` keeps it in the tab order, so a screen reader reaches the reason.
  return (
    <button
      {...attributes}
      ref={element}
      type="button"
      class={`${look === 'bare' ? 'bare' : `button button-${look}`} ${small ? 'button-small' : ''} ${extra}`}
      aria-disabled={why ? true : undefined}
      aria-keyshortcuts={hotkey ? keyFor(preferences.value.keys, hotkey) : attributes['aria-keyshortcuts']}
      data-hotkey={hotkey}
      onClick={press}
    >
      {look === 'bare' ? children : <span class="button-label">{children}</span>}
      {typeof why === 'string' && why && <small class={hideReason ? 'sr-only' : 'reason'}>{why}</small>}
    </button>
  );
}
