import type { SealColour } from '../data/ids';
import { timed } from '../timing';
import { Band } from './band';
import type { Volumes } from './mixer';
import type { MoodId } from './moods';
import { motifOf } from './motifs';
import type { SoundId } from './sounds';

export interface AudioSettings extends Volumes {
  muted: boolean;
}

/** The game's sound. It is silent, and costs nothing, until the player first presses something. */
export interface Audio {
  configure(settings: AudioSettings): void;
  /** Plays an effect now. A cue from the scene fits as it is; each `step` sounds one degree higher. */
  cue(
    cue: ({ type: SoundId } | { type: 'piece'; piece: string; colour: SealColour | null }) & {
      step?: number;
    },
  ): void;
}

const SCHEDULE_MS = 200;
const HIGHEST_RISE = 10;
/** The events that browsers accept as permission to make sound. */
const GESTURES = ['pointerup', 'keydown'];

export function createAudio(initial: AudioSettings, mood: () => MoodId): Audio {
  let settings = initial;
  let hasGesture = navigator.userActivation?.hasBeenActive ?? false;
  let output: { context: AudioContext; band: Band } | undefined;
  let timer: number | undefined;

  const isWanted = (): boolean =>
    hasGesture && !document.hidden && !settings.muted && settings.music + settings.effects > 0;

  /** Opens, wakes or suspends the output to suit the gesture, the tab and the settings. */
  function settle(): void {
    if (!('AudioContext' in window)) return;
    if (!isWanted()) {
      clearInterval(timer);
      timer = undefined;
      output?.context.suspend().catch(staySilent);
      return;
    }
    const { context, band } = (output ??= timed('sound', () => open(settings)));
    context.resume().catch(staySilent);
    timer ??= window.setInterval(
      () => timed('sound', () => band.playMusic(mood(), context.currentTime)),
      SCHEDULE_MS,
    );
  }

  // The listeners stay, because a phone call suspends the context and only another gesture can wake it.
  const onGesture = (): void => {
    hasGesture = true;
    if (output?.context.state !== 'running') settle();
  };
  for (const gesture of GESTURES) window.addEventListener(gesture, onGesture, { capture: true });
  document.addEventListener('visibilitychange', settle);
  settle();

  return {
    configure(next: AudioSettings): void {
      settings = next;
      output?.band.setVolumes(next);
      settle();
    },
    cue(cue): void {
      if (!output || !isWanted()) return;
      const { band, context } = output;
      const rise = Math.min(cue.step ?? 0, HIGHEST_RISE);
      timed('sound', () => {
        if (cue.type === 'piece')
          band.playPhrase(cue.piece, motifOf(cue.piece, cue.colour), context.currentTime, rise);
        else band.playEffect(cue.type, context.currentTime, rise);
      });
    },
  };
}

function open(volumes: Volumes): { context: AudioContext; band: Band } {
  const context = new AudioContext({ latencyHint: 'balanced' });
  return { context, band: new Band(context, volumes) };
}

/** A machine with no sound device refuses; the game goes on without. */
function staySilent(): void {}
