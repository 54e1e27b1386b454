import { ratioOf, ROOT_HZ, type Instrument, type Note } from './notes';
import { SAMPLE_RATE, synthesize } from './samples';

/** Seconds after the attack at which a bend begins and ends. */
const BEND = { from: 0.08, to: 0.3 };
const FLUTE = {
  harmonics: [0, 1, 0.28, 0.14, 0.04, 0.02],
  attack: 0.09,
  release: 0.22,
  vibratoHz: 5.2,
  vibratoCents: 16,
};

/** Turns notes into Web Audio nodes, which free themselves when they have sounded. */
export class Orchestra {
  private readonly buffers = new Map<Instrument, AudioBuffer>();
  private readonly fluteWave: PeriodicWave;

  constructor(private readonly context: BaseAudioContext) {
    this.fluteWave = new PeriodicWave(context, { imag: FLUTE.harmonics });
  }

  play(notes: readonly Note[], start: number, output: AudioNode): void {
    for (const note of notes) {
      if (note.instrument === 'flute') this.blow(note, start + note.at, output);
      else this.strike(note, this.bufferOf(note.instrument), start + note.at, output);
    }
  }

  private strike({ degree, gain, bend }: Note, buffer: AudioBuffer, time: number, output: AudioNode): void {
    const rate = ratioOf(degree);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: rate });
    if (bend) {
      source.playbackRate.setValueAtTime(rate, time + BEND.from);
      source.playbackRate.exponentialRampToValueAtTime(rate * 2 ** (bend / 12), time + BEND.to);
    }
    source.connect(new GainNode(this.context, { gain })).connect(output);
    source.start(time);
  }

  /** The note is scooped from below, swells, and gains vibrato as it is held. */
  private blow({ degree, gain, length = 0.3, bend = 0 }: Note, time: number, output: AudioNode): void {
    const { context } = this;
    const end = time + length + FLUTE.release;
    const pipe = new OscillatorNode(context, {
      periodicWave: this.fluteWave,
      frequency: ROOT_HZ * ratioOf(degree),
    });
    pipe.detune.setValueAtTime(-60, time).linearRampToValueAtTime(0, time + FLUTE.attack);
    pipe.detune.linearRampToValueAtTime(100 * bend, end);

    const vibrato = new OscillatorNode(context, { frequency: FLUTE.vibratoHz });
    const depth = new GainNode(context, { gain: 0 });
    depth.gain.setValueAtTime(0, time).linearRampToValueAtTime(FLUTE.vibratoCents, end);
    vibrato.connect(depth).connect(pipe.detune);

    const breath = new GainNode(context, { gain: 0 });
    breath.gain.setValueAtTime(0, time).linearRampToValueAtTime(gain * 0.4, time + FLUTE.attack);
    breath.gain
      .linearRampToValueAtTime(gain * 0.5, time + Math.max(length, FLUTE.attack))
      .linearRampToValueAtTime(0, end);
    pipe.connect(breath).connect(output);

    for (const oscillator of [pipe, vibrato]) {
      oscillator.start(time);
      oscillator.stop(end);
    }
    this.strike(
      { instrument: 'swish', at: 0, degree, gain: gain * 0.08 },
      this.bufferOf('swish'),
      time,
      output,
    );
  }

  private bufferOf(instrument: Exclude<Instrument, 'flute'>): AudioBuffer {
    const known = this.buffers.get(instrument);
    if (known) return known;
    const samples = synthesize(instrument);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    this.buffers.set(instrument, buffer);
    return buffer;
  }
}
