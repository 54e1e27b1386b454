import type { Audio } from '../audio/audio';

/** Its cues go unheard until the sound has loaded. */
export const speaker: Pick<Audio, 'cue'> = { cue: () => undefined };

/** A browser makes no sound before the first press, so the first screen does not wait for the code that would. */
export function loadSoundOnFirstPress(): void {
  const pressed = new AbortController();
  const load = async (): Promise<void> => {
    pressed.abort();
    speaker.cue = (await import('./sound')).startSound().cue;
  };
  for (const gesture of ['pointerdown', 'keydown']) {
    window.addEventListener(gesture, load, { capture: true, signal: pressed.signal });
  }
}
