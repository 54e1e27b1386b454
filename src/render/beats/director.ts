import type { GameEvent } from '../../game';
import type { Timeline } from '../stage/motion';
import type { Beat, Beats, Company } from './beat';
import { DUEL_BEATS } from './duel';
import { JOURNEY_BEATS } from './journey';
import { PIECE_BEATS } from './pieces';
import { SET_PIECES, SPECTACLES } from './setPieces';
import { TRIAL_BEATS } from './trial';
import { VENTURE_BEATS } from './ventures';

const BEATS: Beats = {
  ...JOURNEY_BEATS,
  ...DUEL_BEATS,
  ...PIECE_BEATS,
  ...VENTURE_BEATS,
  ...TRIAL_BEATS,
  ...SET_PIECES,
};
/** Of a longer backlog, as a bot or a script makes, only the end is shown. */
const LONGEST_QUEUE = 64;

/** Shows events one after another, and then has everything put where the game says it is. */
export class Director {
  private queue: GameEvent[] = [];
  private playing: Timeline | null = null;

  constructor(
    private readonly company: Company,
    private readonly settle: () => void,
  ) {}

  get busy(): boolean {
    return this.playing !== null;
  }

  /** Whether any of these has a beat. */
  wants(events: readonly GameEvent[]): boolean {
    return events.some((event) => event.type in BEATS);
  }

  play(events: readonly GameEvent[]): void {
    for (const event of events)
      if (event.type in SPECTACLES) this.perform(SPECTACLES, event, this.company.stage.motion.timeline());
    this.queue.push(...events.filter((event) => event.type in BEATS));
    if (this.queue.length === 0) return;
    if (this.company.stage.settings.speed === 'instant' || this.queue.length > LONGEST_QUEUE) this.finish();
    else if (!this.playing) this.next();
  }

  /** Runs what is left to its end at once, so that its numbers and sounds still come. */
  finish(): void {
    const { motion } = this.company.stage;
    const { playing, queue } = this;
    if (!playing && queue.length === 0) return;
    this.playing = null;
    this.queue = [];
    if (playing) motion.complete(playing);
    for (const event of queue.length > LONGEST_QUEUE ? [] : queue)
      motion.complete(this.perform(BEATS, event, motion.timeline()));
    this.settle();
  }

  private next(): void {
    const { motion, settings } = this.company.stage;
    this.playing = null;
    for (let event = this.queue.shift(); event; event = this.queue.shift()) {
      const line: Timeline = motion.timeline(() => this.playing === line && this.next());
      if (this.perform(BEATS, event, line).duration() === 0) motion.complete(line);
      else {
        this.playing = line.timeScale(settings.speed === 'instant' ? 4 : settings.speed);
        return;
      }
    }
    this.settle();
  }

  private perform(beats: Beats, event: GameEvent, line: Timeline): Timeline {
    (beats[event.type] as Beat<GameEvent>)(event, line, this.company);
    return line;
  }
}
