import { gsap } from 'gsap';

export type Timeline = gsap.core.Timeline;

gsap.ticker.remove(gsap.updateRoot);

const motions = new Set<Motion>();

/** Moves every tween to `seconds`, a clock that only rises. A tween that throws fails its scene, not the caller. */
export function stepTweens(seconds: number): void {
  try {
    gsap.updateRoot(seconds);
  } catch (error) {
    for (const motion of [...motions]) motion.onFault(error);
  }
  // A new tween wakes GSAP's own frame loop.
  gsap.ticker.sleep();
}

/** Owns a scene's timelines, so that none outlives what it moves. */
export class Motion {
  private readonly live = new Set<Timeline>();

  constructor(readonly onFault: (error: unknown) => void) {
    motions.add(this);
  }

  get count(): number {
    return this.live.size;
  }

  /** `done` runs when the timeline ends, whether by itself or by `complete`. */
  timeline(done?: () => void): Timeline {
    const timeline = gsap.timeline({
      defaults: { lazy: false },
      onComplete: () => {
        this.live.delete(timeline);
        done?.();
      },
    });
    this.live.add(timeline);
    return timeline;
  }

  /** Jumps to the end, running every callback on the way. */
  complete(timeline: Timeline): void {
    timeline.totalTime(timeline.totalDuration() + 1).kill();
    this.live.delete(timeline);
  }

  destroy(): void {
    for (const timeline of this.live) timeline.kill();
    this.live.clear();
    motions.delete(this);
  }
}
