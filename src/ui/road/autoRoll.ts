// The next roll follows the player's own step by itself, unless there is something to decide first.
import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSONS } from '../../data/story/lessons';
import { lessonView, rollView, runView, type GameEvent, type Session } from '../../game';
import { onFrame, panel, preferences, scene, send, session, useEvents } from '../kit';
import { motionSeconds } from '../kit/motion';
import { primaryButton, topModal } from '../kit/primary';
import { isLive } from '../kit/stage';
import { isSentByPage } from '../kit/views';

/** From the end of the last step's animation to the roll. */
const PAUSE_MS = { usual: 450, least: 200 };
/** A press this soon after the die rolled itself was aimed at the cards that were there before. */
const REACTION_MS = 500;

/** What the player's step must have brought about. */
const STEPS: readonly GameEvent['type'][] = ['runBegan', 'walked', 'rested', 'eventEnded', 'fightEnded'];

/** The die is about to roll itself. */
export const isRollDue = signal(false);
/** The player wants to make the next roll by hand. */
export const isDieHeld = signal(false);

function hasDecision(game: Session, events: readonly GameEvent[]): boolean {
  const [roll, lesson] = [game.look(rollView), game.look(lessonView)];
  if (!roll || roll.tired || roll.resting.helps) return true;
  if (lesson && LESSONS[lesson.id].phase === 'roll') return true;
  return events.some(({ type }) => type === 'soulLost') && Boolean(game.look(runView)?.trace);
}

function isPlayerBusy(): boolean {
  return !preferences.peek().autoRoll || isDieHeld.peek() || !isLive() || Boolean(topModal() ?? panel.peek());
}

function roll(): void {
  const hadFocus = document.activeElement?.closest('.dock-step');
  send({ type: 'roll' });
  if (hadFocus) setTimeout(() => primaryButton()?.focus());
}

/** Returns a click listener for the cards, which drops the one press that the roll has overtaken. */
export function useAutoRoll(): (event: MouseEvent) => void {
  const clock = useRef({ waitedMs: 0, rolledAt: -Infinity }).current;
  const game = session.value;

  useEvents((events, command) => {
    // Dismissing a lesson is no step, and does not stop the die.
    if (!command || command.type === 'skipLesson') return;
    if (events.some(({ type }) => type === 'rolled' || type === 'runEnded')) isDieHeld.value = false;
    const tookStep = isSentByPage() && command.type !== 'autoWalk' && command.type !== 'use';
    const isOnRoad = events.some(({ type }) => STEPS.includes(type));
    Object.assign(clock, { waitedMs: 0, rolledAt: -Infinity });
    isRollDue.value = tookStep && isOnRoad && !isPlayerBusy() && !hasDecision(game!, events);
  });

  useLayoutEffect(() => {
    const stop = onFrame((dtMs) => {
      if (isRollDue.peek() && isPlayerBusy()) isRollDue.value = false;
      if (!isRollDue.peek() || scene.peek()?.busy) return;
      clock.waitedMs += dtMs;
      if (clock.waitedMs < Math.max(PAUSE_MS.least, 1000 * motionSeconds(PAUSE_MS.usual))) return;
      isRollDue.value = false;
      roll();
      clock.rolledAt = performance.now();
    });
    return (): void => {
      stop();
      isRollDue.value = isDieHeld.value = false;
    };
  }, [game]);

  return (event) => {
    if (event.timeStamp - clock.rolledAt > REACTION_MS) return;
    clock.rolledAt = -Infinity;
    event.stopPropagation();
    scene.peek()?.finish();
  };
}
