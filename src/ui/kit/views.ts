import { computed, effect, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { say } from './language';
import { toast } from './notices';
import { isLive, scene, session } from './stage';
import type { Command, GameEvent, Outcome, Refusal, Session, View } from '../../game';

const revision = signal(0);

/** Makes every mounted view look again. A command does this at once, and the frame loop a few times a second. */
export function refreshViews(): void {
  revision.value = revision.peek() + 1;
}

effect(() => session.value?.subscribe((_events, command) => command && refreshViews()));

/** A view of the game on the stage. The component renders again only when the view's content changes. */
export function useView<Value, Args extends unknown[]>(view: View<Value, Args>, ...args: Args): Value {
  const latest = useMemo(() => {
    let seen: { value: Value; text: string } | undefined;
    return computed(() => {
      void revision.value;
      // A game that has left the stage keeps its last look until the component unmounts.
      if (!session.value) return seen;
      const value = session.value.look(view, ...args);
      const text = JSON.stringify(value);
      if (!seen || seen.text !== text) seen = { value, text };
      return seen;
    });
  }, [view, JSON.stringify(args)]);
  if (!latest.value) throw new Error('useView needs a game on the stage');
  return latest.value.value;
}

/** Hears what happens in the game on the stage. `command` is null for what time alone brought. */
export function useEvents(listener: (events: readonly GameEvent[], command: Command | null) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  const game = session.value;
  useLayoutEffect(
    () => game?.subscribe((events, command) => isLive() && latest.current(events, command)),
    [game],
  );
}

export function reason(refusal: Refusal): string {
  return say(refusal.text);
}

let isSending = false;

/** To a listener: whether the command came from a control, and not from a script, a bot or a replay. */
export function isSentByPage(): boolean {
  return isSending;
}

function dispatchFromPage(game: Session, command: Command): Outcome {
  isSending = true;
  try {
    return game.dispatch(command);
  } finally {
    isSending = false;
  }
}

/** Finishes whatever is being animated and plays a command. A refusal is shown to the player, and returns false. */
export function send(command: Command): boolean {
  const game = session.peek();
  if (!game || !isLive()) return false;
  scene.peek()?.finish();
  const result = dispatchFromPage(game, command);
  if (!result.ok) toast(reason(result.error), { tone: 'bad' });
  return result.ok;
}
