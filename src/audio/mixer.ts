import { hallEcho } from './samples';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  setVolumes(volumes: Volumes): void;
}

/** The gain of each bus at full volume, and the share of it that goes to the hall's echo. */
const BUSES = { music: { level: 0.18, echo: 0.7 }, effects: { level: 0.5, echo: 0.22 } };
/** No sample that leaves the mixer is larger than this. */
const CEILING = 0.95;
const VOLUME_GLIDE_SECONDS = 0.03;

/** The compressor keeps loud moments clean; this curve bounds whatever slips past its attack. */
function softCeiling(context: BaseAudioContext): AudioNode {
  const POINTS = 2049;
  const curve = Float32Array.from({ length: POINTS }, (_, index) => {
    const input = (2 * index) / (POINTS - 1) - 1;
    return input - (1 - CEILING) * input ** 9;
  });
  return new WaveShaperNode(context, { curve });
}

function hall(context: BaseAudioContext): AudioNode {
  const channels = [1, 2].map((seed) => hallEcho(context.sampleRate, seed));
  const buffer = new AudioBuffer({
    numberOfChannels: 2,
    length: channels[0].length,
    sampleRate: context.sampleRate,
  });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return new ConvolverNode(context, { buffer });
}

export function createMixer(context: BaseAudioContext): Mixer {
  const master = new DynamicsCompressorNode(context, {
    threshold: -10,
    knee: 6,
    ratio: 20,
    attack: 0.002,
    release: 0.2,
  });
  // The compressor adds about 4 dB of its own make-up gain.
  master
    .connect(new GainNode(context, { gain: 0.8 }))
    .connect(softCeiling(context))
    .connect(context.destination);
  const echo = hall(context);
  echo.connect(master);

  const bus = (name: keyof Volumes): GainNode => {
    const node = new GainNode(context, { gain: 0 });
    node.connect(master);
    node.connect(new GainNode(context, { gain: BUSES[name].echo })).connect(echo);
    return node;
  };
  const buses = { music: bus('music'), effects: bus('effects') };
  return {
    ...buses,
    setVolumes(volumes: Volumes): void {
      for (const name of ['music', 'effects'] as const) {
        // Squared, because the ear hears a slider that is linear in gain as mostly loud.
        buses[name].gain.setTargetAtTime(
          BUSES[name].level * volumes[name] ** 2,
          context.currentTime,
          VOLUME_GLIDE_SECONDS,
        );
      }
    },
  };
}
