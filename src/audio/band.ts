import { barSeconds, compose } from './composer';
import { createMixer, type Mixer, type Volumes } from './mixer';
import { MOODS, type MoodId } from './moods';
import type { Note } from './notes';
import { Orchestra } from './orchestra';
import { SOUNDS, type SoundId } from './sounds';

/** How far ahead of the clock bars are scheduled, in seconds: enough to ride out a slow frame. */
const LOOKAHEAD = 0.8;
const FADE_SECONDS = 0.25;
/** The same effect is not repeated within this many seconds, and no more than so many start in one second. */
const REPEAT_GAP = 0.05;
const EFFECTS_PER_SECOND = 16;

interface Piece {
  readonly mood: MoodId;
  readonly fader: GainNode;
  bar: number;
  barStartsAt: number;
}

/** Plays music and effects into any context. Times are the context's, and passed in, so it renders offline too. */
export class Band {
  private readonly orchestra: Orchestra;
  private readonly mixer: Mixer;
  private readonly recent: { id: string; time: number }[] = [];
  private piece: Piece | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private volumes: Volumes,
  ) {
    this.orchestra = new Orchestra(context);
    this.mixer = createMixer(context);
    this.mixer.setVolumes(volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.mixer.setVolumes(volumes);
  }

  /** Keeps the music going in this mood. Call it a few times a second. */
  playMusic(mood: MoodId, now: number): void {
    if (this.volumes.music === 0) return;
    const piece = this.piece?.mood === mood ? this.piece : this.changeTo(mood, now);
    // After a stall the tune goes on from here, rather than playing all that it missed at once.
    piece.barStartsAt = Math.max(piece.barStartsAt, now);
    while (piece.barStartsAt < now + LOOKAHEAD) {
      this.orchestra.play(compose(MOODS[mood], piece.bar++), piece.barStartsAt, piece.fader);
      piece.barStartsAt += barSeconds(MOODS[mood]);
    }
  }

  /** `rise` lifts the effect by so many degrees of the scale. */
  playEffect(id: SoundId, now: number, rise: number = 0): void {
    this.playPhrase(id, SOUNDS[id], now, rise);
  }

  /** Any notes as an effect. `id` tells it from others, so that it is not repeated too soon. */
  playPhrase(id: string, phrase: readonly Note[], now: number, rise: number): void {
    if (this.volumes.effects === 0 || !this.admits(id, now)) return;
    const notes = phrase.map((note) => ({ ...note, degree: note.degree + rise }));
    this.orchestra.play(notes, now, this.mixer.effects);
  }

  private admits(id: string, now: number): boolean {
    const { recent } = this;
    while (recent.length > 0 && recent[0].time <= now - 1) recent.shift();
    const repeats = recent.some((effect) => effect.id === id && effect.time > now - REPEAT_GAP);
    if (repeats || recent.length >= EFFECTS_PER_SECOND) return false;
    recent.push({ id, time: now });
    return true;
  }

  private changeTo(mood: MoodId, now: number): Piece {
    // The old fader is collected once the notes that feed it have ended.
    this.piece?.fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
    const fader = new GainNode(this.context);
    fader.connect(this.mixer.music);
    this.piece = { mood, fader, bar: 0, barStartsAt: now + FADE_SECONDS };
    return this.piece;
  }
}
