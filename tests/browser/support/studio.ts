// Runs in the page: renders the band offline, and measures what comes out.
import { Band } from '../../../src/audio/band';
import type { Volumes } from '../../../src/audio/mixer';
import { MOODS, type MoodId } from '../../../src/audio/moods';
import { SOUNDS, type SoundId } from '../../../src/audio/sounds';

export const moods = Object.keys(MOODS) as MoodId[];
export const sounds = Object.keys(SOUNDS) as SoundId[];

interface Take {
  seconds: number;
  mood?: MoodId;
  /** Played in every frame, each frame beginning further along the list, up to `until` seconds. */
  effects?: SoundId[];
  until?: number;
  volumes?: Volumes;
}

const RATE = 32_000;
const FRAME_SECONDS = 1 / 60;
/** The volumes glide up from silence. */
const WARM_UP = 0.2;

export async function render({
  seconds,
  mood,
  effects = [],
  until = 0,
  volumes,
}: Take): Promise<Float32Array[]> {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const band = new Band(context, volumes ?? { music: 1, effects: 1 });
  for (let frame = 0; frame * FRAME_SECONDS < seconds; frame++) {
    const time = frame * FRAME_SECONDS;
    if (mood) band.playMusic(mood, time);
    if (time > until) continue;
    effects.forEach((_, index) => band.playEffect(effects[(index + frame) % effects.length], WARM_UP + time));
  }
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

export async function measure(take: Take): Promise<{ peak: number; rms: number }> {
  let [peak, energy] = [0, 0];
  for (const channel of await render(take)) {
    for (const sample of channel) {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
    }
  }
  return { peak, rms: Math.sqrt(energy / (2 * take.seconds * RATE)) };
}
