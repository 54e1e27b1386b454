import { effect } from '@preact/signals';
import { createAudio, type Audio } from '../audio/audio';
import { moodOf, soundsOf } from '../audio/score';
import { panel, preferences, session } from '../ui/kit';
import { isLive } from '../ui/kit/stage';

/** Makes the page heard: music for the game on the stage, and an effect for its events and for every press. */
export function startSound(): Audio {
  const audio = createAudio(preferences.peek(), () => moodOf(session.peek()));
  effect(() => audio.configure(preferences.value));
  effect(() =>
    session.value?.subscribe((events, command) => {
      if (isLive()) for (const type of soundsOf(events, command !== null)) audio.cue({ type });
    }),
  );
  effect(() => void (panel.value && audio.cue({ type: 'page' })));
  window.addEventListener(
    'click',
    ({ target }) => {
      const control = target instanceof Element && target.closest('button, a, summary, input');
      if (control) audio.cue({ type: control.matches('[aria-disabled="true"]') ? 'refused' : 'tap' });
    },
    { capture: true },
  );
  return audio;
}
